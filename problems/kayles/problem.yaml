format: 1
title:
  en: Kayles
  de: Kayles
  es: Kayles
  pt: Kayles
  id: Kayles
  ar: لعبة كايلز
kind: function
function:
  name: kayles
  params:
    n: {type: int, min: 0, max: 500}
  returns: int
reference: {builtin: kayles}
