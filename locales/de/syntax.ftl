syntax-forbidden = Zeile { $line } verwendet `{ $name }`, was in dieser Aufgabe nicht erlaubt ist.
syntax-too-complex = Der Quelltext ist zu groß oder zu tief verschachtelt, um ihn auf Verbotenes zu prüfen. Die Grenzen sind { $memory } und { $seconds } s.
syntax-forbidden-in = Zeile { $line } von { $file } verwendet `{ $name }`, was diese Aufgabe nicht erlaubt.
