format: 1
title:
  en: A Nim board
  de: Ein Nim-Brett
  es: Un tablero de Nim
  pt: Um tabuleiro de Nim
  id: Papan Nim
  ar: لوحة نيم
kind: class
class:
  name: Board
  params:
    piles: {type: list<int>, length: {min: 1, max: 5}, min: 0, max: 9}
  methods:
    take:
      params:
        pile: {min: 1, max: len(piles)}
        stones: {min: 0, max: 9}
    player: {returns: int}
    remaining: {returns: int}
    winner: {returns: int}
reference: solutions/accepted/board.py
