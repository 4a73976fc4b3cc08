groups:
  - {name: first, points: 30, tests: [{input: 1, output: 1}, {input: 2, output: 2}]}
  - {name: second, points: 70, tests: [{input: 3, output: 3}]}
