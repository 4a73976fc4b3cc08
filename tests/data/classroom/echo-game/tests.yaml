tests:
  - input: 1 2 3
