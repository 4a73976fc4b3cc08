cause-wrong-exit = Es endete mit dem falschen Exit-Status.
cause-missing-file = Eine Datei, die es schreiben soll, fehlt.
cause-wrong-file = Eine Datei, die es geschrieben hat, hat den falschen Inhalt.
exit-expected = { $expected ->
    [nonzero] Der Exit-Status soll nicht 0 sein.
   *[other] Der Exit-Status soll { $expected } sein, war aber { $status }.
}
file-missing = Es gibt keine Datei { $name }. Ein Link oder ein Ordner zählt nicht.
file-byte = Byte { $position }: erwartet { $expected }, gefunden { $found }.
file-size = Die Größe der Datei in Bytes soll { $expected } sein, ist aber { $found }.
compare-contains = Die Ausgabe soll { $expected } enthalten.
compare-pattern = Die Ausgabe passt nicht zum Muster { $expected }.
dialogue-answer = Erwartet war die Antwort { $expected }, gefunden wurde { $found }.
dialogue-missing = Die Antwort { $expected } fehlt.
dialogue-extra = Das Programm hat { $found } ausgegeben. Das ist weder eine Eingabeaufforderung noch eine erwartete Antwort.
dialogue-too-much-text = Außer den Antworten darf das Programm für jede eingegebene Zeile nur eine Zeile ausgeben. Jede Antwort muss ihre Zeile beenden.
dialogue-asks-too-often = Das Programm fragt nach mehr Eingaben, als dieser Test eingibt.
dialogue-asks-too-seldom = Das Programm endete, bevor es alles gelesen hatte, was dieser Test eingibt.
report-command = Befehl
report-given-file = Datei { $name }
report-more-files = Weitere Dateien
report-seed = Zufallsstartwert
report-dialogue = Dialog
report-your-program = Dein Programm
report-expected-file = Erwartet in { $name }
report-your-file = Deine Datei { $name }
report-right-files = Richtige Dateien
report-no-file = (keine solche Datei)
report-not-text = (kein Text; Größe in Bytes: { $bytes })
report-exit = Exit-Status
report-exit-is = { $expected ->
    [crash] ein Fehler, der nicht abgefangen wird
    [nonzero] nicht 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (erwartet: nicht 0)
   *[other] { $status } (erwartet: { $expected })
}
report-must-contain = Muss enthalten
report-must-match = Muss passen zu
show-prompts = Eingabeaufforderungen
show-prompts-free = Formuliere sie frei, höchstens eine Zeile je Eingabe. Die Antworten müssen wie gezeigt lauten.
show-prompts-exact = Formuliere sie genau wie gezeigt.
run-too-many-arguments = Ein Programm nimmt höchstens { $count } Argumente mit zusammen { $size }, ohne NUL-Zeichen.
run-unclosed-quote = Ein Anführungszeichen in den Argumenten ist nicht geschlossen.
run-takes-no-arguments = Diese Aufgabe hat keine Befehlszeile. Gib den Aufruf als Eingabe an.
stress-no-setup = kein sichtbarer Test dieser Aufgabe zeigt, welche Argumente und Dateien zu einer neuen Eingabe gehören
stress-partial-answers = die Tests dieser Aufgabe prüfen nur einen Teil oder die Form der Ausgabe, daher lässt sich eine neue Eingabe nicht bewerten
explain-prompt-wording = Deine Antworten stimmen, aber hier zählen auch die Eingabeaufforderungen. Gib sie genau so aus: { $prompts }
explain-printed-to-stderr = Dein Text stimmt, ging aber an die Fehlerausgabe. Gib ihn wie jede Antwort auf der Standardausgabe aus.
explain-reads-no-input = { explain-line }Dein Programm liest nach dem Ende der Eingabe weiter. In dieser Aufgabe wird nichts eingetippt: Nutze die Befehlszeilenargumente und Dateien.
explain-asks-too-often = { explain-line }Dein Programm fragt nach mehr Eingaben, als eingetippt werden. Vergleiche jede Frage mit dem Dialog und prüfe, wann es erneut fragt.
explain-empty-file = `{ $name }` ist leer. Stelle sicher, dass dein Programm hineinschreibt und die Datei vor dem Ende schließt.
exit-expected-crash = Das Programm soll mit einem Fehler abbrechen, den es nicht abfängt.
stderr-lacks = Die Fehlerausgabe soll das enthalten: { $expected }
report-stderr-has = Fehlerausgabe enthält
file-empty = Die Datei { $name } ist leer.
compare-lacks-line = Die Zeile { $line } fehlt oder kommt zu selten vor. Die Reihenfolge ist frei.
compare-surplus-line = Die Zeile { $line } ist eine zu viel. Die Reihenfolge ist frei.
dialogue-pattern = Eine Antwort passt nicht zu ihrem Muster. Vergleiche die beiden Abläufe.
