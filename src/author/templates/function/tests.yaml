# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[4, 4, 9]], returns: 2}
      - {args: [[]], returns: 0}
  - name: hidden
    points: 100
    tests:
      - {name: repeats apart, args: [[1, 2, 1]]}
      - generate: {seed: 1, count: 8}
