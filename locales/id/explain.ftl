explain-line = { $line ->
    [0] { "" }
   *[other] Baris { $line }:{ " " }
}
explain-wrong-function-name = Tes memanggil `{ $name }`, tetapi berkasmu tidak punya fungsi dengan nama itu. Namai fungsimu persis begini: `{ $declaration }`
explain-printed-not-returned = Fungsimu mencetak jawabannya, padahal yang dinilai hanya nilai kembaliannya. Kembalikan jawaban dengan `return`.
explain-missing-return = Pada setidaknya satu masukan, fungsimu tidak mengembalikan nilai. Pastikan setiap jalurnya berakhir dengan `return` yang membawa jawaban.
explain-no-output = Programmu tidak mencetak apa pun untuk setidaknya satu masukan. Pastikan program sampai ke baris yang mencetak jawaban ke keluaran standar.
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
explain-function-overwritten = { explain-line }Baris ini memberi nilai lain pada nama `{ $name }`, sehingga fungsimu hilang. Hapus baris ini, atau pakai nama lain untuk nilainya.
explain-function-nested = { explain-line }`{ $name }` ada di dalam kelas atau blok lain, sehingga tes tidak menemukannya. Pindahkan ke luar agar berdiri sendiri di berkas.
explain-wrong-parameters = { explain-line }Parameter fungsimu berbeda dari yang diberikan tes. Awali seperti ini: `{ $declaration }`
explain-indentation = { explain-line }Spasi di awal baris ini tidak sesuai. Mulai baris terluar dari tepi kiri, dan setiap blok 4 spasi lebih masuk. Jangan campur tab dan spasi.
explain-never-called = { explain-line }Fungsi ini tidak pernah dipanggil, jadi kodenya tidak berjalan. Panggil di akhir berkasmu.
explain-code-after-return = { explain-line }`return` mengakhiri fungsi di sini, jadi baris di bawahnya tidak pernah berjalan. Hapus baris ini.
explain-quoted-value = { explain-line }Tanda kutip mengubah nilai menjadi teks. Kembalikan tanpa tanda kutip.
explain-several-readers = { explain-line }Setiap `Scanner` baru mengambil lebih banyak masukan daripada yang diberikannya, jadi yang berikutnya kehabisan. Buat satu `Scanner` saja dan pakai di mana-mana.
explain-leftover-line-break = { explain-line }`nextLine()` ini hanya mendapat sisa kosong dari baris yang kamu baca sebelumnya. Panggil `nextLine()` sekali lagi sebelumnya untuk pindah ke baris berikutnya.
explain-unflushed-writer = { explain-line }Writer ini menahan keluaranmu di buffer, dan program berakhir sebelum keluaran dikirim. Lakukan flush setelah keluaran terakhir.
explain-string-comparison = { explain-line }Di Java, `==` tidak membandingkan huruf dari dua string. Tulis `a.equals(b)`.
explain-assignment-in-condition = { explain-line }`=` mengubah variabel. Untuk membandingkan dua nilai, tulis `==`.
explain-empty-body = { explain-line }Tanda `;` setelah kurung tutup mengakhiri `if` atau perulangan, jadi kode di bawahnya bukan bagian darinya. Hapus `;` itu.
explain-extra-output = { explain-line }Baris ini mencetak sesuatu yang bukan bagian dari jawaban, padahal semua cetakanmu dinilai. Cetak jawabannya saja.
explain-unset-variable = { explain-line }`{ $name }` tidak diberi nilai di sini, dan dibaca sebelum diisi. Beri nilai awal.
explain-reaches-end = { explain-line }Fungsimu berakhir di sini tanpa `return`, jadi tidak ada hasilnya. Kembalikan jawaban di setiap jalur.
explain-returned-local = { explain-line }Ini mengembalikan alamat variabel lokal, yang hilang saat fungsi berakhir. Biarkan pemanggil menyediakan memorinya, atau alokasikan.
explain-unknown-name = { explain-line }Sebuah nama dipakai di sini sebelum punya nilai. Periksa ejaannya, dan pastikan baris yang mengisinya berjalan lebih dulu.
explain-no-value = { explain-line }Ada yang tidak punya nilai di baris ini. Cari tempat pengisiannya: mungkin belum pernah diisi, atau berasal dari panggilan yang tidak mengembalikan apa pun.
explain-missing-key = { explain-line }Kunci yang kamu minta tidak ada. Periksa dulu dengan `in`, atau tambahkan kuncinya sebelum dipakai.
explain-text-as-number = { explain-line }Teks dan bilangan tercampur di sini. `input()` dan `split()` menghasilkan teks. Pakai `int(...)` untuk bilangan, atau `str(...)` untuk teks.
explain-not-a-number = { explain-line }Teks yang kamu baca sebagai bilangan bukan satu bilangan seperti itu. Bandingkan pembacaanmu dengan format masukan: satu baris bisa berisi beberapa nilai.
explain-not-a-list = { explain-line }Ada satu bilangan di tempat yang memerlukan daftar. Untuk menghitung sampai `n`, tulis `range(n)`. Untuk daftar berisi satu unsur, tulis `[x]`.
explain-method-not-called = { explain-line }Sebuah fungsi dipakai di sini seolah-olah nilai. Panggilan perlu kurung biasa, seperti `values.copy()`. Mungkin kurungnya hilang di baris sebelumnya.
explain-no-such-member = { explain-line }Nilai sebelum titik tidak punya anggota bernama itu. Periksa ejaannya, dan apakah tipe nilainya sesuai harapanmu.
explain-unpacking = { explain-line }Jumlah nama tidak sama dengan jumlah nilai. Jika berasal dari masukan, periksa berapa nilai dalam baris itu.
explain-changed-in-loop = { explain-line }Unsur ditambah atau dihapus saat perulangan ini menelusurinya. Telusuri salinannya.
suspect-unset = { explain-line }`{ $name }` dibaca sebelum punya nilai.
suspect-printed = { explain-line }Keluaranmu mulai salah pada cetakan baris ini.
suspect-edit = { explain-line }Dengan perubahan kecil pada baris ini, kodemu benar untuk semua masukan yang dicoba ({ $count }).
suspect-insertion = { explain-line }Ada yang kurang setelah baris ini. Dengan tambahan kecil di sana, kodemu benar untuk semua masukan yang dicoba ({ $count }).
suspect-one-of-edits = { explain-line }Kodemu perlu perubahan kecil di lebih dari satu tempat. Salah satunya di baris ini atau tepat setelahnya. Dengan semuanya, kodemu benar untuk semua masukan yang dicoba ({ $count }).
trace-not-allowed = penelusuran langkah demi langkah dimatikan untuk latihan ini (`explain: false`)
trace-other-kind = program, fungsi, atau kelas bisa ditelusuri, tetapi latihan jenis ini tidak
trace-other-language = penelusuran langkah demi langkah hanya tersedia untuk bahasa ini: { $names }
trace-no-input = tidak ditemukan masukan untuk ditelusuri; berikan masukanmu sendiri
trace-does-not-compile = kodemu gagal dikompilasi, jadi belum bisa ditelusuri
trace-failed = penilai tidak dapat menelusuri program ini, dan itu tidak berarti solusimu salah: { $why }
explain-top-level-code = { explain-line }Baris ini berjalan begitu tes memuat berkasmu, sebelum kodemu dipanggil. Hapus kode yang kamu pakai untuk mencoba-coba, atau taruh di bawah `{ $guard }`
