# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Break the leap year test
kind: breaker
# The learner's input must make this program disagree with the reference, or crash.
target: leap.py
reference: right.py
input:
  - year: {min: 1600, max: 9999}
