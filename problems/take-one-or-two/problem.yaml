format: 1
title:
  en: Take one or two
  de: Nimm eins oder zwei
  es: Quita una o dos
  pt: Tire uma ou duas
  id: Ambil satu atau dua
  ar: خذ حجرًا أو حجرين
kind: function
function:
  name: win
  params:
    n: {type: int, min: 0, max: 200}
  returns: bool
reference: {builtin: take-one-or-two}
