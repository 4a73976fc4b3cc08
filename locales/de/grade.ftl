verbatim = { $text }
cause-cpu = Es lief länger als die erlaubten { $seconds } s.
cause-wall = Es war nach { $seconds } s Echtzeit noch nicht zu Ende.
cause-deadlock = Das Spiel stand still, bis die Zeit um war.
cause-memory = Es brauchte mehr als { $limit } Speicher.
cause-output = Die Ausgabe war größer als { $limit }.
cause-disk = Es schrieb zu viele Dateien oder mehr als { $limit } hinein.
cause-tasks = Es startete mehr als { $limit } Prozesse und Threads.
cause-exception = Es brach mit diesem Fehler ab: { $name }
cause-signal = { $name ->
    [SIGSEGV] Es stürzte mit { $name } ab: es griff auf fremden Speicher zu.
    [SIGFPE] Es stürzte mit { $name } ab: oft eine Division durch null.
   *[other] Es stürzte mit { $name } ab.
}
cause-exit = Es endete mit einem anderen Exit-Status als 0.
exit-status = Der Exit-Status war { $status }.
cause-no-return = Das Programm endete, bevor die Funktion etwas zurückgab.
cause-wrong-type = Die Funktion gab einen Wert des falschen Typs zurück.
cause-fault = Dieser Test ließ sich nicht bewerten. Das liegt nicht an der Abgabe.
checker-rejected = Der Prüfer hat die Ausgabe nicht angenommen.
validator-rejected = Die Eingabe verletzt die Regeln der Aufgabe.
breaker-invalid = Das ist keine gültige Eingabe.
breaker-survived = Das Programm verarbeitet diese Eingabe richtig.
breaker-broken = Du hast das Programm wie verlangt zu Fall gebracht: Mit deiner Eingabe erhält es „{ report-verdict }“.
