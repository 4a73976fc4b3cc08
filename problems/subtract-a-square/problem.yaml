format: 1
title:
  en: Subtract a square
  de: Ziehe eine Quadratzahl ab
  es: Resta un cuadrado
  pt: Subtraia um quadrado
  id: Kurangi dengan kuadrat
  ar: اطرح مربعًا كاملًا
limits: {time: 1s}
reference: {builtin: subtract-a-square}
input:
  - q: {min: 1, max: 10000}
  - piles: {length: q, min: 0, max: 20000}
