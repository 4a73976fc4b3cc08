format: 1
title:
  en: Many piles, few moves
  de: Viele Haufen, wenige Züge
  es: Muchos montones, pocas jugadas
  pt: Muitas pilhas, poucas jogadas
  id: Banyak tumpukan, sedikit langkah
  ar: أكوام كثيرة ونقلات قليلة
limits: {time: 1s}
reference: {builtin: many-piles}
input:
  - n: {min: 1, max: 20000}
    k: {min: 1, max: 10}
  - piles: {length: n, min: 0, max: 10000}
  - moves: {length: k, min: 1, max: 100, distinct: true}
