format: 1
title:
  en: The fairest split
  de: Die gerechteste Aufteilung
  es: El reparto más justo
  pt: A divisão mais justa
  id: Pembagian paling adil
  ar: أعدل قسمة
limits: {time: 4s}
reference: {builtin: fair-split}
checker: {program: check.py}
input:
  - n: {min: 1, max: 34}
  - weights: {length: n, min: 1, max: 10^15}
