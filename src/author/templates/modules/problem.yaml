# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: The price to pay
# The files that a learner writes. `grader start` copies them from starter/.
submit: [main.py, prices.py]
reference: solutions/accepted/split
input:
  - total: {min: 0, max: 200}
