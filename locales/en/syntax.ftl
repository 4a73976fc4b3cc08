syntax-forbidden = Line { $line } uses `{ $name }`, which this exercise does not allow.
