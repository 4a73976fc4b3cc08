# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: A clock
# Your program starts, and uses the file that a learner writes.
main: driver.py
submit: [clock.py]
reference: solutions/accepted/clock.py
input:
  - ticks: {min: 0, max: 100}
