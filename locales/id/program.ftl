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
