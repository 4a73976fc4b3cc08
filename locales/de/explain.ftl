explain-line = { $line ->
    [0] { "" }
   *[other] Zeile { $line }:{ " " }
}
explain-wrong-function-name = Die Tests rufen `{ $name }` auf, aber deine Datei hat keine Funktion mit diesem Namen. Nenne deine genau so: `{ $declaration }`
explain-printed-not-returned = Deine Funktion gibt ihre Antwort aus, bewertet wird aber nur der Rückgabewert. Gib die Antwort mit `return` zurück.
explain-missing-return = Bei mindestens einer Eingabe gibt deine Funktion keinen Wert zurück. Sorge dafür, dass jeder Weg durch sie mit `return` und der Antwort endet.
explain-no-output = Dein Programm hat bei mindestens einer Eingabe nichts ausgegeben. Sorge dafür, dass es eine Zeile erreicht, die die Antwort auf die Standardausgabe schreibt.
explain-prompt = Dein Programm gibt eine Eingabeaufforderung oder Beschriftung aus, und alles Ausgegebene zählt als Antwort. Gib nur die Antwort aus und lies ohne Aufforderung ein.
explain-letter-case = Deine Antwort weicht nur in der Groß- und Kleinschreibung ab. Schreibe sie genau wie in der Aufgabe.
explain-white-space = Deine Antwort weicht nur in Leerzeichen oder Zeilenumbrüchen ab, und die zählen in dieser Aufgabe. Ordne sie genau wie die erwartete Ausgabe an.
explain-unflushed = Dein Zug steckt noch im Ausgabepuffer, deshalb sieht der Gegner ihn nie. Leere den Puffer nach jedem Zug: `{ $flush }`
explain-endless-recursion = { explain-line }Deine Funktion ruft sich schon bei einer winzigen Eingabe endlos selbst auf. Prüfe, ob jede Kette von Aufrufen einen Basisfall erreicht.
explain-recursion-depth = { explain-line }Die Rekursion geht tiefer, als der Stack erlaubt. Wenn sie ihren Basisfall erreicht, ersetze sie durch eine Schleife, die beim kleinsten Fall beginnt.
explain-index-out-of-range = { explain-line }Ein Index liegt außerhalb seiner Liste, seines Arrays oder Strings. Vergleiche ihn mit der Länge: Der letzte gültige Index ist die Länge minus 1, und eine leere Liste hat keinen.
explain-read-past-input = { explain-line }Dein Programm liest weiter, obwohl die Eingabe zu Ende ist. Vergleiche dein Einlesen mit dem Eingabeformat: Mehrere Werte können in einer Zeile stehen.
explain-function-reads = { explain-line }Dein Code liest eine Eingabe, aber in dieser Aufgabe gibt es keine. Verwende die Parameter deiner Funktion.
explain-read-past-answer = { explain-line }Deine Antwort war schon vollständig, aber dein Programm wollte noch weiterlesen. Es soll dort enden und nichts mehr ausgeben oder lesen.
explain-runs-after-game = Du hattest das Spiel schon gewonnen, aber dein Programm lief weiter. Nach dem letzten Zug soll es enden und nichts mehr lesen.
explain-waits-for-end = { explain-line }Dein Programm wartet auf das Ende der Eingabe, aber in einem Spiel kommt das erst nach dem letzten Zug. Lies Zeile für Zeile und antworte, bevor du weiterliest.
explain-exit-status = Deine Antwort stimmt, aber ein anderer Exit-Status als 0 gilt als Fehler. Lass das Programm bis zum Ende laufen oder beende es mit `{ $ending }`
explain-void-main = `void main` überlässt den Exit-Status dem Zufall, und jeder außer 0 gilt als Fehler. Deklariere `int main` und beende es mit `return 0;`
explain-scanf-address = { explain-line }`scanf` braucht die Adresse der Variablen, die es füllt. Setze `&` vor ihren Namen, wie in `&n`.
explain-format-mismatch = { explain-line }Das Format `{ $wrong }` passt nicht zum Typ seines Arguments. Schreibe für diesen Typ `{ $right }`.
explain-missing-package = { explain-line }Dein Code verlangt eine Bibliothek, die es hier nicht gibt. Es sind keine Pakete installiert: Nutze nur die Standardbibliothek der Sprache und prüfe die Schreibweise des Namens.
explain-browser-only = { explain-line }`prompt`, `alert`, `document` und Ähnliches gibt es nur im Browser, und dein Code läuft in Node.js. Der Startcode zeigt, wie du die Eingabe bekommst und die Antwort gibst.
explain-untrimmed-input = { explain-line }Der gelesene Text enthält noch seinen Zeilenumbruch, deshalb lehnt `parse` ihn ab. Entferne ihn zuerst: `.trim().parse()`
explain-method-outside-class = { explain-line }Diese Methode steht außerhalb jeder Klasse, in Java muss sie aber in einer stehen: `{ $declaration }`
explain-division-by-zero = { explain-line }Eine Zahl wird durch null geteilt, oder ihr Rest modulo null wird gebildet. Behandle den Teiler 0 vor der Division.
explain-bad-memory-access = { explain-line }Dein Programm benutzt Speicher, der ihm nicht gehört. Prüfe, ob jeder Zeiger dort gesetzt und noch nicht freigegeben ist und jeder Index im Bereich liegt.
explain-overflow = { explain-line }Eine Zahl passt nicht in ihren Ganzzahltyp. Nimm einen breiteren oder vorzeichenbehafteten Typ, oder stelle die Rechnung so um, dass sie im Bereich bleibt.
explain-past-32-bits = { explain-line }Eine Zahl passt nicht in 32 Bit, die bei etwa 2 Milliarden enden. Verwende `{ $type }` überall, wo sie gelesen, gespeichert oder berechnet wird.
explain-past-53-bits = Dein Code geht bei etwa 2^53 schief, wo JavaScript Zahlen zu runden beginnt. Lies und rechne mit `BigInt`.
explain-float-precision = Dein Code geht bei etwa 2^53 schief, wo Gleitkommazahlen ganze Zahlen zu runden beginnen. Rechne nur mit ganzen Zahlen; teile in Python mit `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }Beim Abbruch war es in Zeile { $line }.
}
explain-never-ends = Dein Programm endet schon bei einer winzigen Eingabe nicht.{ explain-stopped-at } Gehe diese Eingabe von Hand durch und suche eine Schleife, die nicht vorankommt, oder ein endloses Warten.
explain-stuck-line = Deinem Programm reicht bei der gezeigten Eingabe die Zeit nicht.{ explain-stopped-at } Prüfe, wie oft diese Zeile läuft und ob ihre Schleife enden kann.
explain-n = { $measure ->
    [length] n ist die Anzahl der Elemente in der Eingabe
   *[value] n ist die Größe der Zahlen in der Eingabe
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] , während die Musterlösung fast keine Zeit braucht
   *[other] , obwohl etwa { $reference } genügt
}
explain-exponential-time = Deine Laufzeit wächst exponentiell mit n ({ explain-n }){ explain-reference }.{ explain-stopped-at } Suche nach Arbeit, die immer wieder anfällt: Merke dir jedes Ergebnis, oder probiere weniger Kombinationen.
explain-slow-growth = Deine Laufzeit wächst etwa wie { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } Suche eine Schleife oder eine Suche in einer Liste, die sich durch eine Tabelle, eine Menge oder eine Formel ersetzen lässt.
explain-slow-steps = Deine Laufzeit wächst etwa wie { $growth } ({ explain-n }), wie die der Musterlösung.{ explain-stopped-at } Mache jeden Schritt billiger: Ziehe Arbeit aus der innersten Schleife heraus.
stress-tried = Geprüfte Eingaben: { $count }
stress-none = Keine fehlschlagende Eingabe gefunden
stress-unfinished = Übersprungene Eingaben, bei denen dein Code langsam war: { $count }. Mit mehr `--seconds` bekommt jede Eingabe mehr Zeit.
stress-not-allowed = die Suche nach fehlschlagenden Eingaben ist für diese Aufgabe abgeschaltet (`explain: false`)
stress-breaker = in dieser Aufgabe gibst du eine Eingabe ab, kein Programm, also gibt es nichts zu testen
stress-no-inputs = für diese Aufgabe lassen sich keine Eingaben erzeugen: Ihre problem.yaml hat weder `input:` noch `generator:`
stress-package = für ein Kattis-Paket lassen sich keine Eingaben erzeugen: Es hat nur seine eigenen Tests
stress-no-reference = für diese Aufgabe sind die Antworten auf neue Eingaben unbekannt: Ihre problem.yaml hat kein `reference:`
explain-function-overwritten = { explain-line }Diese Zeile gibt dem Namen `{ $name }` einen anderen Wert, und deine Funktion geht verloren. Entferne die Zeile oder nenne den Wert anders.
explain-function-nested = { explain-line }`{ $name }` steht in einer Klasse oder einem anderen Block, wo die Tests es nicht finden. Hole es heraus, sodass es allein in der Datei steht.
explain-wrong-parameters = { explain-line }Deine Funktion hat andere Parameter, als die Tests ihr geben. Beginne sie so: `{ $declaration }`
explain-indentation = { explain-line }Die Leerzeichen am Anfang dieser Zeile passen nicht. Beginne die äußersten Zeilen ganz links und jeden Block 4 Leerzeichen weiter rechts. Mische Tabs und Leerzeichen nicht.
explain-never-called = { explain-line }Nichts ruft diese Funktion auf, also läuft ihr Code nie. Rufe sie am Ende deiner Datei auf.
explain-code-after-return = { explain-line }`return` beendet die Funktion hier, also laufen die Zeilen darunter nie. Entferne diese Zeile.
explain-quoted-value = { explain-line }Anführungszeichen machen aus einem Wert Text. Gib ihn ohne Anführungszeichen zurück.
explain-several-readers = { explain-line }Jeder neue `Scanner` nimmt mehr Eingabe, als er dir gibt, also findet der nächste keine mehr. Erzeuge einen `Scanner` und benutze ihn überall.
explain-leftover-line-break = { explain-line }Dieses `nextLine()` bekommt nur das leere Ende der Zeile, die du davor gelesen hast. Rufe vorher noch einmal `nextLine()` auf, um zur nächsten Zeile zu kommen.
explain-unflushed-writer = { explain-line }Dieser Writer hält deine Ausgabe in einem Puffer, und das Programm endet, bevor sie gesendet wird. Leere ihn nach der letzten Ausgabe mit flush.
explain-string-comparison = { explain-line }In Java vergleicht `==` nicht die Buchstaben zweier Strings. Schreibe `a.equals(b)`.
explain-assignment-in-condition = { explain-line }`=` ändert die Variable. Um zwei Werte zu vergleichen, schreibe `==`.
explain-empty-body = { explain-line }Das `;` nach der Klammer beendet das `if` oder die Schleife, also gehört der Code darunter nicht dazu. Entferne dieses `;`.
explain-extra-output = { explain-line }Diese Zeile gibt etwas aus, das nicht zur Antwort gehört, und alles, was du ausgibst, wird bewertet. Gib nur die Antwort aus.
explain-unset-variable = { explain-line }`{ $name }` bekommt hier keinen Wert und wird gelesen, bevor es gesetzt ist. Gib ihm einen Startwert.
explain-reaches-end = { explain-line }Deine Funktion kommt hier ohne `return` an ihr Ende und hat kein Ergebnis. Gib auf jedem Weg die Antwort zurück.
explain-returned-local = { explain-line }Hier wird die Adresse einer lokalen Variable zurückgegeben, die am Ende der Funktion verschwindet. Lass den Aufrufer den Speicher stellen oder reserviere ihn.
explain-unknown-name = { explain-line }Hier wird ein Name benutzt, bevor er einen Wert hat. Prüfe die Schreibweise und ob vorher eine Zeile läuft, die ihn setzt.
explain-no-value = { explain-line }Etwas in dieser Zeile hat keinen Wert. Suche, wo es gesetzt wird: Es wurde vielleicht nie gefüllt oder kommt aus einem Aufruf, der nichts zurückgibt.
explain-missing-key = { explain-line }Den gesuchten Schlüssel gibt es nicht. Prüfe zuerst mit `in`, oder füge ihn vorher hinzu.
explain-text-as-number = { explain-line }Hier werden Text und eine Zahl gemischt. `input()` und `split()` liefern Text. Mit `int(...)` machst du eine Zahl, mit `str(...)` Text.
explain-not-a-number = { explain-line }Der Text, den du als Zahl liest, ist keine solche Zahl. Vergleiche dein Einlesen mit dem Eingabeformat: Eine Zeile kann mehrere Werte enthalten.
explain-not-a-list = { explain-line }Eine einzelne Zahl steht, wo eine Liste nötig ist. Um bis `n` zu zählen, schreibe `range(n)`. Für eine Liste mit einem Element schreibe `[x]`.
explain-method-not-called = { explain-line }Hier wird eine Funktion wie ein Wert benutzt. Ein Aufruf braucht runde Klammern, wie in `values.copy()`. Sie fehlen vielleicht in einer früheren Zeile.
explain-no-such-member = { explain-line }Der Wert vor dem Punkt hat nichts mit diesem Namen. Prüfe die Schreibweise und ob der Wert den erwarteten Typ hat.
explain-unpacking = { explain-line }Die Zahl der Namen passt nicht zur Zahl der Werte. Wenn sie aus der Eingabe kommen, prüfe, wie viele Werte die Zeile enthält.
explain-changed-in-loop = { explain-line }Während diese Schleife die Elemente durchläuft, werden welche hinzugefügt oder entfernt. Durchlaufe eine Kopie.
suspect-unset = { explain-line }`{ $name }` wird gelesen, bevor es einen Wert hat.
suspect-printed = { explain-line }Deine Ausgabe weicht zuerst in dem ab, was diese Zeile ausgibt.
suspect-edit = { explain-line }Mit einer kleinen Änderung dieser Zeile stimmt dein Code bei jeder ausprobierten Eingabe ({ $count }).
suspect-insertion = { explain-line }Nach dieser Zeile fehlt etwas. Mit einer kleinen Ergänzung dort stimmt dein Code bei jeder ausprobierten Eingabe ({ $count }).
suspect-one-of-edits = { explain-line }Dein Code braucht kleine Änderungen an mehr als einer Stelle. Eine ist in dieser Zeile oder direkt danach. Zusammen machen sie ihn bei jeder ausprobierten Eingabe richtig ({ $count }).
trace-not-allowed = das schrittweise Ausführen ist für diese Aufgabe abgeschaltet (`explain: false`)
trace-other-kind = Programme, Funktionen und Klassen lassen sich schrittweise ausführen, diese Art von Aufgabe aber nicht
trace-other-language = das schrittweise Ausführen geht nur in diesen Sprachen: { $names }
trace-no-input = es wurde keine Eingabe zum schrittweisen Ausführen gefunden; gib eine eigene an
trace-does-not-compile = dein Code lässt sich nicht kompilieren und darum noch nicht schrittweise ausführen
trace-failed = der Grader kann dieses Programm nicht schrittweise ausführen, was nichts über deine Lösung sagt: { $why }
explain-top-level-code = { explain-line }Diese Zeile läuft, sobald die Tests deine Datei laden, noch bevor sie deinen Code aufrufen. Entferne den Code, mit dem du etwas ausprobiert hast, oder stelle ihn unter `{ $guard }`
