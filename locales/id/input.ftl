# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] Baris { $line }:{" "}
}
input-too-small = { input-place }{ $field } harus paling sedikit { $min }, tetapi nilainya { $value }.
input-too-large = { input-place }{ $field } harus paling banyak { $max }, tetapi nilainya { $value }.
input-not-one-of = { input-place }{ $field } harus salah satu dari { $allowed }, tetapi nilainya { $value }.
input-character = { input-place }{ $field } tidak boleh berisi { $value }.
input-wrong-length = { input-place }Panjang { $field } harus { $expected }, tetapi panjangnya { $length }.
input-too-short = { input-place }Panjang { $field } harus paling sedikit { $min }, tetapi panjangnya { $length }.
input-too-long = { input-place }Panjang { $field } harus paling banyak { $max }, tetapi panjangnya { $length }.
input-unsorted = { input-place }{ $field } harus terurut, tetapi { $value } muncul setelah { $before }.
input-repeated = { input-place }{ $field } berisi { $value } lebih dari sekali.
input-not-integer = { input-place }{ $field } harus bilangan bulat yang muat dalam 64 bit, tetapi nilainya `{ $value }`.
input-not-number = { input-place }{ $field } harus berupa bilangan, tetapi nilainya `{ $value }`.
input-missing = { input-place }{ $field } tidak ada.
input-extra = { input-place }Seharusnya tidak ada apa-apa lagi, tetapi masih ada: { $value }
input-not-arguments = Masukan harus berupa array JSON berisi argumen fungsi ({ $why }).
input-malformed = Bentuk masukan tidak sesuai dengan yang dijelaskan soal.
