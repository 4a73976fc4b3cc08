syntax-forbidden = A linha { $line } usa `{ $name }`, o que não é permitido neste exercício.
syntax-too-complex = O código é grande demais ou aninhado demais para verificar o que este exercício proíbe. Os limites são { $memory } e { $seconds } s.
syntax-forbidden-in = A linha { $line } de { $file } usa `{ $name }`, que este exercício não permite.
