# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {input: 120, output: 110}
  - name: hidden
    points: 100
    tests:
      - {name: exactly 100, input: 100}
      - generate: {seed: 1, count: 8}
