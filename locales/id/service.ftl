service-no-worker = Saat ini tidak ada mesin penilai yang bisa menjalankan { $language }, jadi ini tidak dinilai. Coba lagi nanti, atau gunakan bahasa lain.
service-fault-logged = Penyebabnya ada di log server.
service-no-own-game = Di latihan ini kamu tidak bisa bermain dengan masukanmu sendiri. Jalankan contohnya saja.
service-closed = Tugas ini sudah ditutup, jadi pekerjaanmu tidak terkumpul. Pengajarmu bisa memberi perpanjangan waktu.
service-no-attempts = Semua kesempatanmu untuk latihan ini sudah terpakai, jadi yang ini tidak terkumpul.
