# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] Zeile { $line }:{" "}
}
input-too-small = { input-place }{ $field } muss mindestens { $min } sein, ist aber { $value }.
input-too-large = { input-place }{ $field } darf höchstens { $max } sein, ist aber { $value }.
input-not-one-of = { input-place }{ $field } muss einer der Werte { $allowed } sein, ist aber { $value }.
input-character = { input-place }{ $field } darf { $value } nicht enthalten.
input-wrong-length = { input-place }{ $field } muss die Länge { $expected } haben, hat aber die Länge { $length }.
input-too-short = { input-place }{ $field } muss mindestens die Länge { $min } haben, hat aber die Länge { $length }.
input-too-long = { input-place }{ $field } darf höchstens die Länge { $max } haben, hat aber die Länge { $length }.
input-unsorted = { input-place }{ $field } muss sortiert sein, aber { $value } steht nach { $before }.
input-repeated = { input-place }{ $field } enthält { $value } mehr als einmal.
input-not-integer = { input-place }{ $field } muss eine ganze Zahl mit höchstens 64 Bit sein, ist aber `{ $value }`.
input-not-number = { input-place }{ $field } muss eine Zahl sein, ist aber `{ $value }`.
input-missing = { input-place }{ $field } fehlt.
input-extra = { input-place }Hier sollte nichts mehr folgen, aber da steht: { $value }
input-not-arguments = Die Eingabe muss ein JSON-Array mit den Argumenten der Funktion sein ({ $why }).
input-malformed = Die Eingabe hat nicht die Form, die die Aufgabe beschreibt.
