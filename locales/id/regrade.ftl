regrade-file = Berkas: { $file }
regrade-score = Nilaimu: { $score } dari { $max }
regrade-late = Tugas ini terlambat, sehingga skornya dikurangi { $percent }%.
regrade-overridden = Nilai ini ditetapkan oleh pengajarmu.
regrade-no-submission = Tidak ditemukan program untuk latihan ini.
regrade-needs-review = Tidak jelas berkas mana yang harus dinilai, atau berkasnya tidak dapat dibaca. Pengajarmu akan memeriksanya.
regrade-grader-error = Penilai mengalami kegagalan, dan itu bukan salahmu. Ini bukan nilai nol: tugasmu akan dinilai ulang.
