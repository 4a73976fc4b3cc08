syntax-forbidden = La línea { $line } usa `{ $name }`, que no está permitido en este ejercicio.
