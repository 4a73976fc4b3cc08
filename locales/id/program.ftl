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
report-command = Perintah
report-given-file = Berkas { $name }
report-more-files = Berkas lain
report-seed = Benih acak
report-dialogue = Dialog
report-your-program = Programmu
report-expected-file = Diharapkan di { $name }
report-your-file = { $name } milikmu
report-right-files = Berkas yang benar
report-no-file = (berkas tidak ada)
report-not-text = (bukan teks; ukuran dalam byte: { $bytes })
report-exit = Status keluar
report-exit-is = { $expected ->
    [crash] galat yang tidak ditangkap
    [nonzero] bukan 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (diharapkan: bukan 0)
   *[other] { $status } (diharapkan: { $expected })
}
report-must-contain = Harus memuat
report-must-match = Harus cocok dengan
show-prompts = Pertanyaan
show-prompts-free = Susun sesukamu, paling banyak satu baris untuk tiap masukan. Jawabannya harus seperti yang ditampilkan.
show-prompts-exact = Tulis persis seperti yang ditampilkan.
run-too-many-arguments = Program menerima paling banyak { $count } argumen, total { $size }, tanpa karakter NUL.
run-unclosed-quote = Ada tanda kutip yang belum ditutup dalam argumen.
run-takes-no-arguments = Latihan ini tidak memakai baris perintah. Berikan pemanggilannya sebagai masukan.
stress-no-setup = tidak ada tes terlihat di latihan ini yang menunjukkan argumen dan berkas untuk masukan baru
stress-partial-answers = tes latihan ini hanya memeriksa sebagian atau bentuk keluaran, jadi masukan baru tidak dapat dinilai
explain-prompt-wording = Jawabanmu benar, tetapi di sini pertanyaannya juga dinilai. Cetak persis seperti ini: { $prompts }
explain-printed-to-stderr = Teksmu benar, tetapi tercetak ke keluaran galat. Cetak ke keluaran standar, seperti jawaban biasa.
explain-reads-no-input = { explain-line }Programmu terus membaca setelah masukan habis. Di latihan ini tidak ada yang diketik: gunakan argumen baris perintah dan berkasnya.
explain-asks-too-often = { explain-line }Programmu meminta lebih banyak masukan daripada yang diketik. Bandingkan tiap pertanyaan dengan dialognya, dan periksa kapan ia bertanya lagi.
explain-empty-file = `{ $name }` kosong. Pastikan programmu menulis ke berkas itu, dan menutupnya sebelum berakhir.
exit-expected-crash = Program harus berhenti dengan galat yang tidak ditangkapnya.
stderr-lacks = Keluaran galat harus memuat: { $expected }
report-stderr-has = Keluaran galat memuat
file-empty = Berkas { $name } kosong.
compare-lacks-line = Baris { $line } tidak ada, atau terlalu jarang muncul. Urutannya bebas.
compare-surplus-line = Baris { $line } berlebih. Urutannya bebas.
dialogue-pattern = Ada jawaban yang tidak cocok dengan polanya. Bandingkan kedua sesi.
