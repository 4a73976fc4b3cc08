# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] Línea { $line }:{" "}
}
input-too-small = { input-place }{ $field } debe ser al menos { $min }, pero es { $value }.
input-too-large = { input-place }{ $field } debe ser como máximo { $max }, pero es { $value }.
input-not-one-of = { input-place }{ $field } debe ser uno de { $allowed }, pero es { $value }.
input-character = { input-place }{ $field } no puede contener { $value }.
input-wrong-length = { input-place }{ $field } debe tener longitud { $expected }, pero tiene longitud { $length }.
input-too-short = { input-place }{ $field } debe tener una longitud de al menos { $min }, pero tiene longitud { $length }.
input-too-long = { input-place }{ $field } debe tener una longitud de como máximo { $max }, pero tiene longitud { $length }.
input-unsorted = { input-place }{ $field } debe estar en orden, pero { $value } aparece después de { $before }.
input-repeated = { input-place }{ $field } contiene { $value } más de una vez.
input-not-integer = { input-place }{ $field } debe ser un número entero de hasta 64 bits, pero es `{ $value }`.
input-not-number = { input-place }{ $field } debe ser un número, pero es `{ $value }`.
input-missing = { input-place }Falta { $field }.
input-extra = { input-place }No se esperaba nada más, pero aparece: { $value }
input-not-arguments = La entrada debe ser un array JSON con los argumentos de la función ({ $why }).
input-malformed = La entrada no tiene la forma que describe el problema.
