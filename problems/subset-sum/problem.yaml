format: 1
title:
  en: Find the subset
  de: Finde die Teilmenge
  es: Encuentra el subconjunto
  pt: Encontre o subconjunto
  id: Temukan himpunan bagiannya
  ar: اعثر على المجموعة الجزئية
# Leaves room for Python that adds up each subset of a half from scratch. A pruned search in C needs far longer.
limits: {time: 6s}
reference: {builtin: subset-sum}
checker: {builtin: subset-sum}
input:
  - n: {min: 1, max: 36}
    target: {min: 1, max: 4 * 10^13}
  - values: {length: n, min: 1, max: 10^12}
