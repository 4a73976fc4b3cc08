syntax-forbidden = Baris { $line } memakai `{ $name }`, yang tidak diizinkan dalam latihan ini.
