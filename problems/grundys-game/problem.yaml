format: 1
title:
  en: Grundy's game
  de: Grundys Spiel
  es: El juego de Grundy
  pt: O jogo de Grundy
  id: Permainan Grundy
  ar: لعبة غراندي
limits: {time: 1s}
reference: {builtin: grundys-game}
checker: {program: check.py}
input:
  - n: {min: 1, max: 100}
  - piles: {length: n, min: 1, max: 500}
