format: 1
title:
  en: Play Nim
  de: Spiele Nim
  es: Juega al Nim
  pt: Jogue Nim
  id: Bermain Nim
  ar: العب نيم
kind: interactive
checker: {builtin: play-nim}
input:
  - n: {min: 1, max: 10}
  - piles: {length: n, min: 0, max: 100}
validator: won_position.py
