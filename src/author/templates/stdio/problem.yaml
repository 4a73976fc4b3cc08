# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Find the largest number
limits: {time: 2s, memory: 256MiB}
# It answers the tests that have no `output`.
reference: solutions/accepted/largest.py
checker: tokens
# One item for each line. The validator, the generator and counterexamples all come from this.
input:
  - n: {min: 1, max: 100000}
  - values: {length: n, min: -10^9, max: 10^9}
