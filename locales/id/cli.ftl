cli-error = galat:
cli-warning = peringatan:
cli-help = bantuan:
cli-try = coba { $command }
cli-preparing = Menyiapkan { $name }. Ini hanya terjadi sekali.
cli-unconfined = tanpa sandbox (isolation: none). Kode bisa melakukan semua yang kamu bisa. Jalankan hanya kode yang kamu percaya.
cli-no-file = berkas { $name } tidak ada
cli-no-file-help = periksa ejaan dan foldernya; kamu berada di { $folder }
cli-is-folder = { $name } adalah folder, bukan berkas
cli-unreadable = tidak bisa membaca { $name }: { $why }

refusal-unknown-language = bahasa dari { $name } tidak dikenali
refusal-unknown-language-help = akhiri namanya dengan salah satu dari { $endings }, atau gunakan --language
refusal-not-allowed = latihan ini tidak menerima { $language }
refusal-not-allowed-help = yang diterima: { $allowed }
refusal-inexpressible = fungsi latihan ini tidak bisa ditulis dalam { $language }: { $why }
refusal-inexpressible-help = kerjakan dalam bahasa lain
refusal-toolchain = { $language } tidak bisa dipakai di komputer ini: { $why }
refusal-toolchain-help = cara memasangnya: { $install }
refusal-too-large = { $name } lebih besar dari { $limit }
refusal-not-text = { $name } bukan berkas teks
refusal-not-text-help = berikan kode sumber yang kamu tulis, bukan program hasil kompilasi atau dokumen
refusal-isolation = sandbox { $tier } tidak berfungsi di sini: { $why }

progress-unread = tidak bisa membaca kemajuanmu di { $path }: { $why }
progress-unsaved = kemajuanmu tidak tersimpan di { $path }: { $why }
progress-newer = berkas itu berasal dari versi grader yang lebih baru
progress-set-aside = berkas kemajuanmu rusak, jadi dibuat yang baru; yang lama kini di { $path }

check-compiling = Mengompilasi
check-testing = Menguji { $done }/{ $total }
check-explaining = Mencari penyebabnya
check-mend-first-error = Perbaiki galat pertama, lalu periksa lagi.
check-watching = Simpan { $name } untuk memeriksanya lagi. Ctrl-C untuk berhenti.

run-this-input = hanya untuk masukan ini
run-unchecked = Programmu berjalan. Latihan ini tidak punya solusi acuan sebagai pembanding.
run-invalid = masukan ini tidak sah untuk latihan ini: { $why }
run-call-help = tulis pemanggilan, atau argumennya saja, untuk { $signature }
run-call-example = tulis pemanggilan, misalnya { $call }
run-unfit-arguments = isinya bukan argumen untuk { $signature }
run-ask-call = Ketik argumen untuk { $signature }, lalu tekan Enter.
run-ask-input = Ketik masukannya, lalu tekan { $key } di baris kosong.
run-needs-program = di latihan ini kamu menulis masukan, jadi tidak ada programmu yang bisa dijalankan

list-other = Latihan lainnya
list-solved = Selesai: { $solved } dari { $total }
list-all-solved = Kamu sudah menyelesaikan semua latihan.

show-sample = Contoh { $number }
show-function = Fungsi
show-limits = Batas
show-limits-are = { $seconds } detik dan { $memory } per tes
show-languages = Bahasa
show-forbidden = Tidak boleh
show-target = Program yang harus dibuat gagal ({ $language })

start-wrote = { $name } sudah dibuat. Buka di editormu dan tulis solusimu di sana.
start-wrote-input = Berkas kosong { $name } sudah dibuat. Isi dengan masukan yang membuat program ini gagal.
start-wrote-target = Program ini disimpan sebagai { $name } agar bisa kamu coba.
start-exists = { $name } sudah ada dan tidak diubah
start-unwritable = tidak bisa menulis { $name }: { $why }

nudge-heading = Petunjuk { $number } dari { $total }
nudge-more = Coba dulu. Minta lagi untuk petunjuk berikutnya.
nudge-last = Itu petunjuk terakhir.
nudge-none = Latihan ini tidak punya petunjuk.

quiz-no-lesson = pelajaran { $name } tidak ada
quiz-none = Pelajaran ini tidak punya pertanyaan.
quiz-question = Pertanyaan { $number } dari { $total }
quiz-ask = Jawabanmu (a-{ $last }):
quiz-no-option = Itu bukan salah satu pilihan. Ketik satu huruf dari a sampai { $last }.
quiz-right = Benar.
quiz-wrong = Belum tepat.
quiz-answer = Jawabannya { $letter }.
quiz-score = Jawaban benar: { $right } dari { $total }

doctor-sandbox = Sandbox
doctor-languages = Bahasa
doctor-in-use = sedang dipakai
doctor-unconfined = hanya membatasi waktu nyata dan keluaran; untuk kodemu sendiri
doctor-cgroups = batas didukung cgroups ({ $version })
doctor-no-cgroups = batas dijaga dengan pencuplikan dan rlimits, tanpa cgroups
doctor-not-installed = Belum terpasang: { $names }
doctor-home = Kemajuan dan cache ada di { $path }
doctor-mend-not-linux = Ini memerlukan Linux. Untuk menilai kode orang lain, gunakan mesin virtual Linux atau WSL 2.
doctor-mend-landlock = Ini memerlukan kernel dengan Landlock aktif: harus tercantum di /sys/kernel/security/lsm. Di dalam kontainer, profil seccomp juga harus mengizinkannya.
doctor-mend-container = Kontainer biasanya melarang user namespace. Tingkat landlock dibuat untuk keadaan itu.
doctor-mend-namespaces = Ini memerlukan kernel yang mengizinkan pengguna biasa membuat user namespace dan melakukan mount di dalamnya. Tanyakan kepada administrator, atau gunakan tingkat landlock.
doctor-mend-sysctl =
    User namespace dimatikan. Untuk menyalakannya sampai komputer dimulai ulang:
    sudo sysctl -w { $setting }
doctor-mend-apparmor =
    AppArmor membatasi user namespace, seperti di Ubuntu 24.04. Untuk mengizinkannya bagi program ini saja:
    echo { $profile } | sudo tee /etc/apparmor.d/grader
    sudo apparmor_parser -r /etc/apparmor.d/grader
check-needs-file = sebutkan juga berkas berisi solusimu

site-bad-address = alamat harus diawali https:// atau http://
site-not-encrypted = alamat ini tidak memakai https, jadi orang lain di jaringan bisa membaca tokenmu.
site-ask-token = Tokenmu:
site-is-key = ini kunci situs; masuklah dengan token pelajar
site-signed-in = Masuk sebagai { $name } · { $place }
site-signed-out = Kamu sudah keluar di komputer ini.
site-not-signed-in = kamu belum masuk ke kelas mana pun
site-bad-token = tokenmu tidak berlaku: { $why }
site-unreachable = { $url } tidak bisa dihubungi ({ $why }). Coba lagi nanti, atau bekerja di komputer ini saja setelah `grader logout`.
site-not-a-grader = { $url } tidak menjawab seperti grader ({ $status }); periksa alamatnya
site-newer = layanan ini lebih baru daripada grader ini; perbarui grader
site-handed-in = pekerjaanmu sudah terkirim, tetapi hasilnya tidak bisa ditampilkan di sini
site-exam = Terkirim. Ini ujian, jadi nilaimu tampil setelah ujian ditutup untuk semua.
site-due = tenggat: { $time }
site-closed = ditutup
site-grade = nilaimu: { $grade }
site-attempts-left = sisa percobaan: { $count }
site-late = Tenggat sudah lewat. Kiriman sekarang kehilangan { $percent }% nilainya.
doctor-unconfined-measured = membatasi waktu, memori, dan keluaran saja; untuk kodemu sendiri
site-exam-elsewhere = Ini tidak terkirim untuk ujianmu. Untuk mengirimnya, masuk dengan tautan kelas ujian itu.
site-exam-no-hints = Tidak ada petunjuk selama ujian.
