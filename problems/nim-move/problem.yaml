format: 1
title:
  en: Find a winning move
  de: Finde einen Gewinnzug
  es: Encuentra una jugada ganadora
  pt: Encontre uma jogada vencedora
  id: Temukan langkah menang
  ar: جِد نقلة رابحة
reference: {builtin: nim-move}
checker: {builtin: nim-move}
input:
  - n: {min: 1, max: 10^5}
  - piles: {length: n, min: 0, max: 10^18}
