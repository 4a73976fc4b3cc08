groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: three games
        input: |
          3
          4 2 6
        output: |
          First
          Second
          First
      - name: an empty pile
        input: |
          2
          0 12
        output: |
          Second
          Second
  - name: small
    points: 40
    tests:
      - {input: "1\n0", output: Second}
      - {input: "1\n1", output: First}
      - {input: "1\n9", output: First}
      - {input: "4\n7 3 7 3", output: "Second\nFirst\nSecond\nFirst"}
      - {input: "2\n25 5", output: "First\nSecond"}
      - generate: {seed: 1, size: 100, where: {q: {min: 101, max: 101}, piles: {max: 100, distinct: true}}}
      - generate: {seed: 2, count: 3, where: {q: {max: 20}, piles: {max: 100}}}
  - name: large
    points: 60
    tests:
      # Between them, these two hold every pile but 10000.
      - generate: {seed: 3, size: 100, where: {piles: {min: 10001, distinct: true}}}
      - generate: {seed: 4, size: 100, where: {piles: {max: 9999, distinct: true, sorted: true}}}
      - {input: "1\n20000", output: First}
      - {input: "3\n10000 19881 0", output: "First\nFirst\nSecond"}
