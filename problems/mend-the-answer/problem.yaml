format: 1
title:
  en: Mend the wrong answer
  de: Behebe die falsche Antwort
  es: Arregla la respuesta incorrecta
  pt: Conserte a resposta errada
  id: Perbaiki jawaban yang salah
  ar: أصلح الجواب الخاطئ
kind: function
limits: {time: 1s}
function:
  name: longest_rise
  params:
    values: {type: list<int>, length: {min: 0, max: 10^4}, min: 0, max: 10^9}
  returns: int
reference: {builtin: mend-the-answer}
