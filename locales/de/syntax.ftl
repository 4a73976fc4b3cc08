syntax-forbidden = Zeile { $line } verwendet `{ $name }`, was in dieser Aufgabe nicht erlaubt ist.
