# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {input: 3, output: 3}
  - name: hidden
    points: 100
    tests:
      - {name: midnight, input: 24}
      - generate: {seed: 1, count: 8}
