# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: A tin of biscuits
kind: unit
submit: [tin.py]
# Its run lists each suite's tests, and it must pass them all.
reference: solutions/accepted/tin.py
