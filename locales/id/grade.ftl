verbatim = { $text }
cause-cpu = Program berjalan lebih lama dari batas { $seconds } detik.
cause-wall = Program belum selesai setelah { $seconds } detik waktu nyata.
cause-deadlock = Permainan macet sampai waktunya habis.
cause-memory = Program memerlukan memori lebih dari { $limit }.
cause-output = Keluarannya lebih besar dari { $limit }.
cause-disk = Program menulis terlalu banyak berkas, atau lebih dari { $limit } ke berkas.
cause-tasks = Program memulai lebih dari { $limit } proses dan thread.
cause-exception = Program berhenti dengan galat ini: { $name }
cause-signal = { $name ->
    [SIGSEGV] Program crash dengan { $name }: ia memakai memori yang bukan miliknya.
    [SIGFPE] Program crash dengan { $name }: sering kali pembagian dengan nol.
   *[other] Program crash dengan { $name }.
}
cause-exit = Program berakhir dengan status keluar selain 0.
exit-status = Status keluarnya { $status }.
cause-no-return = Program berakhir sebelum fungsi mengembalikan nilai.
cause-wrong-type = Fungsi mengembalikan nilai dengan tipe yang salah.
cause-fault = Tes ini tidak dapat dinilai. Ini bukan kesalahan kiriman.
checker-rejected = Pemeriksa tidak menerima keluaran ini.
validator-rejected = Masukan melanggar aturan soal.
breaker-invalid = Ini bukan masukan yang sah.
breaker-survived = Program menangani masukan ini dengan benar.
breaker-broken = Kamu berhasil menggagalkan program itu, sesuai tugasnya: dengan masukanmu program itu mendapat “{ report-verdict }”.
