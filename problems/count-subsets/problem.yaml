format: 1
title:
  en: Count the subsets
  de: Teilmengen zählen
  es: Cuenta los subconjuntos
  pt: Conte os subconjuntos
  id: Hitung himpunan bagian
  ar: عُدَّ المجموعات الجزئية
limits: {time: 3s}
reference: {builtin: count-subsets}
input:
  - n: {min: 1, max: 34}
    target: {min: 0, max: 4 * 10^13}
  - values: {length: n, min: 0, max: 10^12}
