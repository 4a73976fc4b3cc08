# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Guess the number
kind: interactive
checker: {program: opponent.py}
# Only the opponent reads this.
input:
  - secret: {min: 1, max: 1000}
