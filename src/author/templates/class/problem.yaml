# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: A water tank
kind: class
reference: solutions/accepted/tank.py
class:
  name: Tank
  params:
    capacity: {type: int, min: 0, max: 100}
  methods:
    fill:
      params:
        litres: {type: int, min: 0, max: 100}
    level:
      returns: int
