groups:
  - {name: only, points: 100, scoring: each, tests: [{input: 1}, {input: 2}, {input: 0}]}
