# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      # What is typed stands in << >>.
      - dialogue: |
          From? <<3>>
          To? <<5>>
          Total: 12
  - name: hidden
    points: 100
    tests:
      - name: one number
        dialogue: |
          From? <<7>>
          To? <<7>>
          Total: 7
      - generate: {seed: 1, count: 5}
