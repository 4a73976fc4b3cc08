call-returned-nothing = Deine Funktion hat keinen Wert zurückgegeben. Sie soll einen Wert vom Typ { $expected } zurückgeben.
call-wrong-type = Deine Funktion hat { $found } zurückgegeben, wo ein Wert vom Typ { $expected } stehen soll.
call-int-too-large = Deine Funktion hat eine ganze Zahl zurückgegeben, die nicht in 64 Bit passt.
call-tuple-length = Deine Funktion hat ein Tupel der Länge { $found } zurückgegeben. Es soll die Länge { $expected } haben.
call-not-text = Deine Funktion hat eine Zeichenkette zurückgegeben, die kein gültiges UTF-8 ist.
