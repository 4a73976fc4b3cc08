format: 1
title:
  en: One from each list
  de: Eine Zahl aus jeder Liste
  es: Uno de cada lista
  pt: Um de cada lista
  id: Satu dari tiap daftar
  ar: عدد من كل قائمة
reference: {builtin: pair-sum}
checker: {program: check.py}
input:
  - n: {min: 1, max: 200000}
    m: {min: 1, max: 200000}
    target: {min: 0, max: 2 * 10^18}
  - first: {length: n, min: 0, max: 10^18}
  - second: {length: m, min: 0, max: 10^18}
