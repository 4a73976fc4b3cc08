call-returned-nothing = Deine Funktion hat keinen Wert zurückgegeben. Sie soll einen Wert vom Typ { $expected } zurückgeben.
call-wrong-type = Deine Funktion hat { $found } zurückgegeben, wo ein Wert vom Typ { $expected } stehen soll.
call-int-too-large = Deine Funktion hat eine ganze Zahl zurückgegeben, die nicht in 64 Bit passt.
call-tuple-length = Deine Funktion hat ein Tupel der Länge { $found } zurückgegeben. Es soll die Länge { $expected } haben.
call-not-text = Deine Funktion hat eine Zeichenkette zurückgegeben, die kein gültiges UTF-8 ist.
call-argument-type = Nach dem Aufruf soll `{ $name }` noch vom Typ { $expected } sein.
call-argument-unchanged = Der Aufruf soll `{ $name }` selbst ändern, hat es aber unverändert gelassen.
call-argument-changed = Der Aufruf hat `{ $name }` geändert. Es soll unverändert bleiben.
call-argument-wrong = Nach dem Aufruf enthält `{ $name }` nicht, was es enthalten soll.
call-not-bigint = Deine Funktion soll eine ganze Zahl mit höchstens { $digits } Ziffern zurückgeben.
call-repeated = Das Ergebnis enthält { $member } zweimal.
call-should-raise = Dieser Aufruf soll eine Ausnahme auslösen, ist aber normal zurückgekehrt.
call-other-exception = Dieser Aufruf soll { $expected } auslösen, hat aber { $found } ausgelöst.
call-printed-nothing = Dieser Aufruf soll etwas ausgeben, hat aber nichts ausgegeben. Einen Text zurückzugeben gibt ihn nicht aus.
call-too-many-steps = Es sind höchstens { $max } Aufrufe erlaubt.
call-prints = gibt { $text } aus
call-raises = löst { $name } aus
call-raises-any = löst eine Ausnahme aus
cause-raised = Ein Aufruf hat eine Ausnahme ausgelöst, wo der Test keine erwartet.
cause-missing-function = Eine Funktion, Klasse oder Methode, die dieser Test aufruft, fehlt.
report-calls = Aufrufe
report-call-returned = Dein Code gab zurück
report-your-call = Dein Code
report-should-print = Soll ausgeben
report-expected-after = Danach erwartet
report-found-after = Dein Code hinterließ
show-class = Klasse
run-ask-calls = Tippe die Aufrufe in eine Zeile, durch ; getrennt, und drücke die Eingabetaste. Aufrufen kannst du { $signature }
report-shortest = Wenigste Aufrufe, die scheitern
call-kind = { $kind ->
    [int] eine ganze Zahl
    [int32] eine ganze Zahl
    [bigint] eine ganze Zahl
    [float] eine Zahl
    [bool] { $yes } oder { $no }
    [string] Text
    [list] eine Liste ({ $expected })
    [set] eine Menge ({ $expected })
    [map] eine Zuordnung von Schlüsseln zu Werten ({ $expected })
   *[other] einen Wert vom Typ { $expected }
}
call-should-return = Deine Funktion hat { $found } zurückgegeben, soll aber { call-kind } zurückgeben.
call-should-return-something = Deine Funktion hat keinen Wert zurückgegeben. Sie soll { call-kind } zurückgeben.
