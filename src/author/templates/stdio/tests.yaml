# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: three numbers
        input: |
          3
          4 9 2
        output: 9
  - name: hidden
    points: 100
    tests:
      - name: all negative
        input: |
          2
          -5 -3
      - generate: {seed: 1, count: 8}
