report-verdict = { $verdict ->
    [accepted] Bestanden
    [wrong_answer] Falsche Antwort
    [time_limit] Nicht rechtzeitig fertig
    [memory_limit] Zu viel Speicher
    [output_limit] Zu viel Ausgabe
    [runtime_error] Laufzeitfehler
    [compile_error] Kompilierfehler
    [skipped] Übersprungen
   *[grader_error] Fehler des Graders
}
report-usage = Höchstens { $ms } ms und { $mib } MiB pro Test
report-failed-test = Nicht bestanden
report-also-failed = Ebenfalls nicht bestanden
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (Daten verborgen)
report-input = Eingabe
report-call = Aufruf
report-your-input = Deine Eingabe
report-smallest = Kleinstes Gegenbeispiel
report-expected = Erwartet
report-a-right-answer = Eine richtige Antwort
report-output = Deine Ausgabe
report-returned = Deine Funktion lieferte
report-target-output = Das Programm gab aus
report-printed = Du hast ausgegeben
report-why = Was geschah
report-stderr = Fehlerausgabe
report-warnings = Compilerwarnungen
report-allowance = Zugabe
report-allowance-given = { $language } hatte { $extra } zusätzlich zum Limit der Aufgabe.
report-game = Das Spiel
report-you = du
report-opponent = Gegner
report-nothing = (nichts)
report-lines-before = { $count ->
    [one] … 1 Zeile davor
   *[other] … { $count } Zeilen davor
}
report-lines-more = { $count ->
    [one] … 1 weitere Zeile
   *[other] … { $count } weitere Zeilen
}
report-size-in-all = … insgesamt { $size }
report-hint = Tipp:
report-next = Weiter:
report-not-your-fault = Der Grader oder diese Aufgabe hat einen Fehler. Über deine Lösung sagt das nichts. Wenn es wieder passiert, melde es der Person, die die Aufgabe erstellt hat.
report-fault-withheld = Die Ursache kann verborgene Dateien zitieren, daher zeigt sie nur --reveal.
report-suspect = Schau hier:
report-fix = Eine geprüfte Korrektur für { $file }, ab Zeile { $line }
report-no-fix = Es wurde keine kleine Änderung gefunden, die deinen Code repariert.
report-trace-prints = gibt aus:
report-trace-truncated = Das Programm läuft weiter. Gezeigte Schritte: { $count }. Nimm eine kleinere Eingabe oder suche eine Schleife, die nicht endet.
