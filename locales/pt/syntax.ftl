syntax-forbidden = A linha { $line } usa `{ $name }`, o que não é permitido neste exercício.
