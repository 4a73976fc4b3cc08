format: 1
title:
  en: Mend the slow program
  de: Beschleunige das langsame Programm
  es: Arregla el programa lento
  pt: Conserte o programa lento
  id: Perbaiki program yang lambat
  ar: أصلح البرنامج البطيء
kind: function
limits: {time: 1s}
function:
  name: count_stretches
  params:
    values: {type: list<int>, length: {min: 0, max: 200000}, min: 0, max: 10^9}
    target: {type: int, min: 0, max: 2 * 10^14}
  returns: int
reference: {builtin: mend-the-speed}
