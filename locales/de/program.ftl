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
