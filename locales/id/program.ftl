cause-wrong-exit = Program berakhir dengan status keluar yang salah.
cause-missing-file = Berkas yang seharusnya ditulis tidak ada.
cause-wrong-file = Isi berkas yang ditulis salah.
exit-expected = { $expected ->
    [nonzero] Status keluar tidak boleh 0.
   *[other] Status keluar seharusnya { $expected }, tetapi ternyata { $status }.
}
file-missing = Tidak ada berkas { $name }. Tautan atau folder tidak dihitung.
file-byte = Byte { $position }: diharapkan { $expected }, ditemukan { $found }.
file-size = Ukuran berkas dalam byte seharusnya { $expected }, tetapi ternyata { $found }.
compare-contains = Keluaran harus memuat { $expected }.
compare-pattern = Keluaran tidak cocok dengan pola { $expected }.
dialogue-answer = Jawaban yang diharapkan { $expected }, ditemukan { $found }.
dialogue-missing = Jawaban { $expected } tidak ada.
dialogue-extra = Program mencetak { $found }, yang bukan pertanyaan dan bukan jawaban yang diharapkan.
dialogue-too-much-text = Selain jawaban, program hanya boleh mencetak satu baris untuk setiap baris yang diketik. Setiap jawaban harus mengakhiri barisnya.
dialogue-asks-too-often = Program meminta lebih banyak masukan daripada yang diketik tes ini.
dialogue-asks-too-seldom = Program berakhir sebelum membaca semua yang diketik tes ini.
