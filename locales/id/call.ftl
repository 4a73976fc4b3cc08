call-returned-nothing = Fungsimu tidak mengembalikan nilai. Seharusnya fungsi itu mengembalikan nilai bertipe { $expected }.
call-wrong-type = Fungsimu mengembalikan { $found }, padahal yang diminta adalah nilai bertipe { $expected }.
call-int-too-large = Fungsimu mengembalikan bilangan bulat yang tidak muat dalam 64 bit.
call-tuple-length = Fungsimu mengembalikan tuple dengan panjang { $found }. Panjangnya seharusnya { $expected }.
call-not-text = Fungsimu mengembalikan string yang bukan UTF-8 yang sah.
