build-too-slow = Kompilasi melebihi batas { $seconds } detik.
build-too-large = Kompilasi menulis ke berkas melebihi batas { $limit }. Larik yang sangat besar dengan nilai awal dapat menjadi penyebabnya.
build-memory = Kompilasi memerlukan memori melebihi batas { $limit }.
build-tasks = Kompilasi melebihi batas { $limit } proses dan thread.
build-nesting = Kode bersarang lebih dalam daripada batas kompilator. Pecahlah ekspresi yang sangat panjang atau dalam.
build-static-data = Variabel global melebihi batas 2 GiB.
cause-not-allowed = Program memakai { $name }, yang tidak diizinkan di sini.
