report-verdict = { $verdict ->
    [accepted] Diterima
    [wrong_answer] Jawaban salah
    [time_limit] Tidak selesai tepat waktu
    [memory_limit] Memori terlalu besar
    [output_limit] Keluaran terlalu banyak
    [runtime_error] Galat saat berjalan
    [compile_error] Galat kompilasi
    [skipped] Dilewati
   *[grader_error] Galat penilai
}
report-usage = Paling banyak { $ms } ms dan { $mib } MiB per tes
report-failed-test = Tes yang gagal
report-also-failed = Juga gagal
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (datanya tersembunyi)
report-input = Masukan
report-call = Pemanggilan
report-your-input = Masukanmu
report-smallest = Masukan gagal terkecil
report-expected = Diharapkan
report-a-right-answer = Contoh jawaban benar
report-output = Keluaranmu
report-returned = Hasil fungsimu
report-target-output = Program mencetak
report-printed = Kamu mencetak
report-why = Yang terjadi
report-stderr = Keluaran galat
report-warnings = Peringatan kompilator
report-allowance = Kelonggaran
report-allowance-given = { $language } mendapat { $extra } di atas batas latihan.
report-game = Permainan
report-you = kamu
report-opponent = lawan
report-nothing = (kosong)
report-lines-before = … { $count } baris sebelumnya
report-lines-more = … { $count } baris lagi
report-size-in-all = … seluruhnya { $size }
report-hint = Petunjuk:
report-next = Berikutnya:
report-not-your-fault = Ada kesalahan pada penilai atau latihan ini. Ini bukan penilaian atas solusimu. Jika terulang, beri tahu pembuat latihan.
report-fault-withheld = Penyebabnya bisa mengutip berkas tersembunyi, jadi hanya ditampilkan dengan --reveal.
report-suspect = Lihat di sini:
report-fix = Perbaikan yang sudah diuji untuk { $file }, mulai baris { $line }
report-no-fix = Tidak ditemukan perubahan kecil yang memperbaiki kodemu.
report-trace-prints = mencetak
report-trace-truncated = Program masih berjalan. Langkah yang ditampilkan: { $count }. Coba masukan yang lebih kecil, atau cari perulangan yang tidak berakhir.
