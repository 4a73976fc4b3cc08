format: 1
title:
  en: Mend the crash
  de: Behebe den Absturz
  es: Arregla el programa que se cae
  pt: Conserte o programa que quebra
  id: Perbaiki program yang crash
  ar: أصلح الانهيار
kind: function
limits: {time: 1s}
function:
  name: trimmed_mean
  params:
    scores: {type: list<int>, length: {min: 0, max: 1000}, min: 0, max: 10^9}
  returns: int
reference: {builtin: mend-the-crash}
