# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - input: 375
  - name: hidden
    points: 100
    tests:
      - input: 1
      - input: 1000
      - generate: {seed: 1, count: 4}
