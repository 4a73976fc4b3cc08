call-returned-nothing = Fungsimu tidak mengembalikan nilai. Seharusnya fungsi itu mengembalikan nilai bertipe { $expected }.
call-wrong-type = Fungsimu mengembalikan { $found }, padahal yang diminta adalah nilai bertipe { $expected }.
call-int-too-large = Fungsimu mengembalikan bilangan bulat yang tidak muat dalam 64 bit.
call-tuple-length = Fungsimu mengembalikan tuple dengan panjang { $found }. Panjangnya seharusnya { $expected }.
call-not-text = Fungsimu mengembalikan string yang bukan UTF-8 yang sah.
call-argument-type = Setelah pemanggilan, `{ $name }` harus tetap bertipe { $expected }.
call-argument-unchanged = Pemanggilan ini harus mengubah `{ $name }` itu sendiri, tetapi nilainya tidak berubah.
call-argument-changed = Pemanggilan ini mengubah `{ $name }`, padahal seharusnya tidak berubah.
call-argument-wrong = Setelah pemanggilan, isi `{ $name }` tidak seperti yang seharusnya.
call-not-bigint = Fungsimu harus mengembalikan bilangan bulat dengan paling banyak { $digits } digit.
call-repeated = Hasilnya memuat { $member } dua kali.
call-should-raise = Pemanggilan ini harus melempar eksepsi, tetapi selesai seperti biasa.
call-other-exception = Pemanggilan ini harus melempar { $expected }, tetapi melempar { $found }.
call-printed-nothing = Pemanggilan ini harus mencetak, tetapi tidak mencetak apa pun. Mengembalikan teks tidak sama dengan mencetaknya.
call-too-many-steps = Paling banyak boleh ada { $max } pemanggilan.
call-prints = mencetak { $text }
call-raises = melempar { $name }
call-raises-any = melempar eksepsi
cause-raised = Sebuah pemanggilan melempar eksepsi, padahal tes ini tidak mengharapkannya.
cause-missing-function = Fungsi, kelas, atau metode yang dipanggil tes ini tidak ada.
report-calls = Pemanggilan
report-call-returned = Kodemu mengembalikan
report-your-call = Kodemu
report-should-print = Harus mencetak
report-expected-after = Diharapkan sesudahnya
report-found-after = Kodemu menyisakan
show-class = Kelas
run-ask-calls = Ketik pemanggilan dalam satu baris, dipisahkan ; lalu tekan Enter. Kamu bisa memanggil { $signature }
report-shortest = Pemanggilan tersedikit yang gagal
call-kind = { $kind ->
    [int] bilangan bulat
    [int32] bilangan bulat
    [bigint] bilangan bulat
    [float] bilangan
    [bool] { $yes } atau { $no }
    [string] teks
    [list] daftar ({ $expected })
    [set] himpunan ({ $expected })
    [map] peta dari kunci ke nilai ({ $expected })
   *[other] nilai bertipe { $expected }
}
call-should-return = Fungsimu mengembalikan { $found }, padahal seharusnya { call-kind }.
call-should-return-something = Fungsimu tidak mengembalikan nilai. Seharusnya ia mengembalikan { call-kind }.
