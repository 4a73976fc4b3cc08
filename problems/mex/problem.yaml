format: 1
title:
  en: The smallest missing number
  de: Die kleinste fehlende Zahl
  es: El menor número que falta
  pt: O menor número que falta
  id: Bilangan terkecil yang hilang
  ar: أصغر عدد مفقود
kind: function
function:
  name: mex
  params:
    values: {type: list<int>, length: {min: 0, max: 10^5}, min: 0, max: 10^9}
  returns: int
reference: {builtin: mex}
