groups:
  - {name: samples, visible: true, points: 20, tests: [{input: 1 2, output: 3}]}
  - {name: generated, points: 80, scoring: each, tests: [{generate: {seed: 1, count: 8}}]}
