format: 1
title:
  en: The subtraction game
  de: Das Subtraktionsspiel
  es: El juego de la resta
  pt: O jogo da subtração
  id: Permainan pengurangan
  ar: لعبة الطرح
reference: {builtin: subtraction-game}
input:
  - n: {min: 0, max: 10^5}
    k: {min: 1, max: 20}
  - moves: {length: k, min: 1, max: 10^5, distinct: true}
