regrade-file = Datei: { $file }
regrade-score = Deine Bewertung: { $score } von { $max }
regrade-late = Die Abgabe war verspätet. Dafür wurden { $percent } % der Punkte abgezogen.
regrade-overridden = Diese Bewertung hat deine Lehrkraft festgelegt.
regrade-no-submission = Für diese Aufgabe wurde kein Programm gefunden.
regrade-needs-review = Es ist unklar, welche deiner Dateien bewertet werden soll, oder sie war nicht lesbar. Deine Lehrkraft sieht sich das an.
regrade-grader-error = Der Grader hatte einen Fehler, für den du nichts kannst. Das sind keine null Punkte: Deine Abgabe wird erneut bewertet.
