build-too-slow = Das Kompilieren dauerte länger als das Limit von { $seconds } s.
build-too-large = Das Kompilieren schrieb mehr als das Limit von { $limit } in Dateien. Ein riesiges Array mit Anfangswerten kann die Ursache sein.
build-memory = Das Kompilieren brauchte mehr Speicher als das Limit von { $limit }.
build-tasks = Das Kompilieren startete mehr als die erlaubten { $limit } Prozesse und Threads.
build-nesting = Der Code ist tiefer verschachtelt, als der Compiler erlaubt. Teile sehr lange oder tiefe Ausdrücke auf.
build-static-data = Die globalen Variablen sind größer als das Limit von 2 GiB.
cause-not-allowed = Es verwendete { $name }, was hier nicht erlaubt ist.
