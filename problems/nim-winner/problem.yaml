format: 1
title:
  en: Who wins at Nim?
  de: Wer gewinnt beim Nim?
  es: ¿Quién gana al Nim?
  pt: Quem vence no Nim?
  id: Siapa yang menang di Nim?
  ar: من يفوز في نيم؟
reference: {builtin: nim-winner}
input:
  - n: {min: 1, max: 10^5}
  - piles: {length: n, min: 0, max: 10^18}
