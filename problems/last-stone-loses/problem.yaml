format: 1
title:
  en: The last stone loses
  de: Der letzte Stein verliert
  es: La última piedra pierde
  pt: A última pedra perde
  id: Batu terakhir kalah
  ar: من يأخذ الحجر الأخير يخسر
kind: function
function:
  name: win
  params:
    n: {type: int, min: 0, max: 200}
    k: {type: int, min: 1, max: 20}
  returns: bool
limits: {time: 1s}
reference: {builtin: last-stone-loses}
