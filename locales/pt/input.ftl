# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] Linha { $line }:{" "}
}
input-too-small = { input-place }{ $field } deve ser pelo menos { $min }, mas é { $value }.
input-too-large = { input-place }{ $field } deve ser no máximo { $max }, mas é { $value }.
input-not-one-of = { input-place }{ $field } deve ser um de { $allowed }, mas é { $value }.
input-character = { input-place }{ $field } não pode conter { $value }.
input-wrong-length = { input-place }{ $field } deve ter comprimento { $expected }, mas tem comprimento { $length }.
input-too-short = { input-place }{ $field } deve ter comprimento de pelo menos { $min }, mas tem comprimento { $length }.
input-too-long = { input-place }{ $field } deve ter comprimento de no máximo { $max }, mas tem comprimento { $length }.
input-unsorted = { input-place }{ $field } deve estar em ordem, mas { $value } vem depois de { $before }.
input-repeated = { input-place }{ $field } contém { $value } mais de uma vez.
input-not-integer = { input-place }{ $field } deve ser um número inteiro de até 64 bits, mas é `{ $value }`.
input-not-number = { input-place }{ $field } deve ser um número, mas é `{ $value }`.
input-missing = { input-place }Falta { $field }.
input-extra = { input-place }Não se esperava mais nada, mas há: { $value }
input-not-arguments = A entrada deve ser um array JSON com os argumentos da função ({ $why }).
input-malformed = A entrada não tem a forma que o problema descreve.
