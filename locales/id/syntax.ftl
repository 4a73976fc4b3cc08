syntax-forbidden = Baris { $line } memakai `{ $name }`, yang tidak diizinkan dalam latihan ini.
syntax-too-complex = Kode terlalu besar atau bersarang terlalu dalam untuk diperiksa terhadap larangan latihan ini. Batasnya { $memory } dan { $seconds } detik.
syntax-forbidden-in = Baris { $line } di { $file } memakai `{ $name }`, yang tidak diizinkan dalam latihan ini.
