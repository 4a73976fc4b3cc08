explain-line = { $line ->
    [0] { "" }
   *[other] Baris { $line }:{ " " }
}
explain-wrong-function-name = Tes memanggil `{ $name }`, tetapi berkasmu tidak punya fungsi dengan nama itu. Namai fungsimu persis begini: `{ $declaration }`
explain-printed-not-returned = Fungsimu mencetak jawabannya, padahal yang dinilai hanya nilai kembaliannya. Kembalikan jawaban dengan `return`.
explain-missing-return = Pada masukan ini fungsimu tidak mengembalikan nilai. Pastikan setiap jalurnya berakhir dengan `return` yang membawa jawaban.
explain-no-output = Programmu tidak mencetak apa pun untuk masukan ini. Pastikan program sampai ke baris yang mencetak jawaban ke keluaran standar.
explain-prompt = Programmu mencetak ajakan atau label, padahal semua yang dicetak dihitung sebagai jawaban. Cetak jawabannya saja, dan baca masukan tanpa ajakan.
explain-letter-case = Jawabanmu hanya berbeda pada huruf besar dan kecil. Tulis persis seperti di soal.
explain-white-space = Jawabanmu hanya berbeda pada spasi atau pergantian baris, yang diperhitungkan di latihan ini. Susun persis seperti keluaran yang diharapkan.
explain-unflushed = Langkahmu masih tertahan di penyangga keluaran, jadi lawan tidak pernah melihatnya. Kosongkan penyangga setelah tiap langkah: `{ $flush }`
explain-endless-recursion = { explain-line }Fungsimu terus memanggil dirinya sendiri bahkan pada masukan yang sangat kecil. Pastikan setiap rantai pemanggilan mencapai kasus dasar.
explain-recursion-depth = { explain-line }Rekursinya lebih dalam daripada yang diizinkan tumpukan. Jika kasus dasarnya memang tercapai, ganti dengan perulangan yang naik dari kasus terkecil.
explain-index-out-of-range = { explain-line }Ada indeks di luar daftar, larik, atau stringnya. Bandingkan dengan panjangnya: indeks sah terakhir adalah panjang dikurangi 1, dan daftar kosong tidak punya indeks.
explain-read-past-input = { explain-line }Programmu masih membaca setelah masukan habis. Cocokkan pembacaanmu dengan format masukan: beberapa nilai bisa berada dalam satu baris.
explain-function-reads = { explain-line }Kodemu membaca masukan, padahal di latihan ini tidak ada. Gunakan parameter fungsimu.
explain-read-past-answer = { explain-line }Jawabanmu sudah lengkap, tetapi programmu masih mencoba membaca. Program harus berakhir di situ, tanpa mencetak atau membaca apa pun lagi.
explain-runs-after-game = Kamu sudah memenangi permainan, tetapi programmu terus berjalan. Setelah langkah terakhir, program harus berakhir dan tidak membaca lagi.
explain-waits-for-end = { explain-line }Programmu menunggu akhir masukan, padahal dalam permainan itu baru tiba setelah langkah terakhir. Baca baris demi baris, dan jawab sebelum membaca lagi.
explain-exit-status = Jawabanmu benar, tetapi status keluar selain 0 dihitung sebagai kegagalan. Biarkan program berjalan sampai selesai, atau akhiri dengan `{ $ending }`
explain-void-main = `void main` membuat status keluar tidak menentu, dan selain 0 dihitung sebagai kegagalan. Deklarasikan `int main` dan akhiri dengan `return 0;`
explain-scanf-address = { explain-line }`scanf` memerlukan alamat variabel yang diisinya. Tulis `&` sebelum nama variabel, seperti `&n`.
explain-format-mismatch = { explain-line }Format `{ $wrong }` tidak cocok dengan tipe argumennya. Untuk tipe itu, tulis `{ $right }`.
explain-missing-package = { explain-line }Kodemu meminta pustaka yang tidak ada di sini. Tidak ada paket yang terpasang, jadi pakai pustaka standar bahasanya saja, dan periksa ejaan namanya.
explain-browser-only = { explain-line }`prompt`, `alert`, `document`, dan sejenisnya hanya ada di peramban, sedangkan kodemu berjalan di Node.js. Kode awal menunjukkan cara menerima masukan dan memberi jawaban.
explain-untrimmed-input = { explain-line }Teks yang kamu baca masih memuat pemisah baris, sehingga `parse` menolaknya. Pangkas dulu: `.trim().parse()`
explain-method-outside-class = { explain-line }Metode ini berada di luar kelas, padahal di Java harus berada di dalam kelas: `{ $declaration }`
explain-division-by-zero = { explain-line }Ada bilangan yang dibagi nol, atau dicari sisanya terhadap nol. Tangani pembagi 0 sebelum membagi.
explain-bad-memory-access = { explain-line }Programmu memakai memori yang bukan miliknya. Pastikan setiap penunjuk sudah diisi dan belum dibebaskan, dan setiap indeks ada dalam rentang.
explain-overflow = { explain-line }Ada bilangan yang tidak muat di tipe bulatnya. Gunakan tipe yang lebih lebar atau bertanda, atau susun ulang perhitungan agar tetap dalam rentang.
explain-past-32-bits = { explain-line }Ada bilangan yang tidak muat dalam 32 bit, yang batasnya sekitar 2 miliar. Gunakan `{ $type }` di setiap tempat bilangan itu dibaca, disimpan, atau dihitung.
explain-past-53-bits = Kodemu mulai salah di sekitar 2^53, tempat bilangan JavaScript mulai dibulatkan. Baca dan hitung dengan `BigInt`.
explain-float-precision = Kodemu mulai salah di sekitar 2^53, tempat bilangan pecahan mulai membulatkan bilangan bulat. Hitung hanya dengan bilangan bulat; di Python, bagi dengan `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }Saat dihentikan, program ada di baris { $line }.
}
explain-never-ends = Programmu tidak selesai bahkan pada masukan yang sangat kecil.{ explain-stopped-at } Telusuri masukan itu dengan tangan, dan cari perulangan yang tidak maju atau penantian tanpa akhir.
explain-stuck-line = Programmu kehabisan waktu pada masukan yang ditampilkan.{ explain-stopped-at } Periksa seberapa sering baris itu dijalankan, dan apakah perulangannya bisa berakhir.
explain-n = { $measure ->
    [length] n adalah banyaknya butir dalam masukan
   *[value] n adalah besarnya bilangan dalam masukan
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] , padahal solusi acuan hampir tidak butuh waktu
   *[other] , padahal sekitar { $reference } sudah cukup
}
explain-exponential-time = Waktu jalanmu tumbuh secara eksponensial terhadap n ({ explain-n }){ explain-reference }.{ explain-stopped-at } Cari pekerjaan yang diulang-ulang: simpan setiap hasil, atau coba lebih sedikit kombinasi.
explain-slow-growth = Waktu jalanmu tumbuh kira-kira seperti { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } Cari perulangan, atau pencarian dalam daftar, yang bisa diganti dengan tabel, himpunan, atau rumus.
explain-slow-steps = Waktu jalanmu tumbuh kira-kira seperti { $growth } ({ explain-n }), sama seperti solusi acuan.{ explain-stopped-at } Ringankan setiap langkah: pindahkan pekerjaan keluar dari perulangan terdalam.
stress-tried = Masukan yang dicoba: { $count }
stress-none = Tidak ditemukan masukan yang gagal
stress-unfinished = Masukan yang dilewati karena kodemu lambat: { $count }. Dengan `--seconds` lebih besar, tiap masukan mendapat lebih banyak waktu.
stress-not-allowed = pencarian masukan yang gagal dimatikan untuk latihan ini (`explain: false`)
stress-breaker = di latihan ini kamu mengumpulkan masukan, bukan program, jadi tidak ada yang bisa diuji
stress-no-inputs = masukan untuk latihan ini tidak bisa dibuat: problem.yaml-nya tidak punya `input:` maupun `generator:`
stress-package = masukan untuk paket Kattis tidak bisa dibuat: paket hanya punya tesnya sendiri
stress-no-reference = jawaban untuk masukan baru di latihan ini tidak diketahui: problem.yaml-nya tidak punya `reference:`
