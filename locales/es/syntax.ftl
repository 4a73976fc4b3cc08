syntax-forbidden = La línea { $line } usa `{ $name }`, que no está permitido en este ejercicio.
syntax-too-complex = El código es demasiado grande o está demasiado anidado para comprobar lo que este ejercicio prohíbe. Los límites son { $memory } y { $seconds } s.
syntax-forbidden-in = La línea { $line } de { $file } usa `{ $name }`, que este ejercicio no permite.
