syntax-forbidden = Line { $line } uses `{ $name }`, which this exercise does not allow.
syntax-too-complex = The source is too large or too deeply nested to check for what this exercise forbids. The limits are { $memory } and { $seconds } s.
syntax-forbidden-in = Line { $line } of { $file } uses `{ $name }`, which this exercise does not allow.
