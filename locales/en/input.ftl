# Why an input breaks its problem's description.

input-place = { $line ->
    [0] {""}
   *[other] Line { $line }:{" "}
}
input-too-small = { input-place }{ $field } must be at least { $min }, but is { $value }.
input-too-large = { input-place }{ $field } must be at most { $max }, but is { $value }.
input-not-one-of = { input-place }{ $field } must be one of { $allowed }, but is { $value }.
input-character = { input-place }{ $field } may not contain { $value }.
input-wrong-length = { input-place }{ $field } must have length { $expected }, but has length { $length }.
input-too-short = { input-place }{ $field } must have a length of at least { $min }, but has length { $length }.
input-too-long = { input-place }{ $field } must have a length of at most { $max }, but has length { $length }.
input-unsorted = { input-place }{ $field } must be sorted, but { $value } comes after { $before }.
input-repeated = { input-place }{ $field } contains { $value } more than once.
input-not-integer = { input-place }{ $field } must be a whole number within 64 bits, but is `{ $value }`.
input-not-number = { input-place }{ $field } must be a number, but is `{ $value }`.
input-missing = { input-place }{ $field } is missing.
input-extra = { input-place }Nothing more was expected, but there is: { $value }
input-not-arguments = The input must be a JSON array of the function's arguments ({ $why }).
input-malformed = The input does not have the form that the problem describes.
