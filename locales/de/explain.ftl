explain-line = { $line ->
    [0] { "" }
   *[other] Zeile { $line }:{ " " }
}
explain-wrong-function-name = Die Tests rufen `{ $name }` auf, aber deine Datei hat keine Funktion mit diesem Namen. Nenne deine genau so: `{ $declaration }`
explain-printed-not-returned = Deine Funktion gibt ihre Antwort aus, bewertet wird aber nur der Rückgabewert. Gib die Antwort mit `return` zurück.
explain-missing-return = Bei dieser Eingabe gibt deine Funktion keinen Wert zurück. Sorge dafür, dass jeder Weg durch sie mit `return` und der Antwort endet.
explain-no-output = Dein Programm hat bei dieser Eingabe nichts ausgegeben. Sorge dafür, dass es eine Zeile erreicht, die die Antwort auf die Standardausgabe schreibt.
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
