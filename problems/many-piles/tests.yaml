groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: one winning move
        input: |
          2 2
          1 2
          1 2
        output: 1
      - name: a lost position
        input: |
          2 2
          4 1
          1 2
        output: 0
      - name: equal piles
        input: |
          3 3
          5 5 6
          4 1 3
        output: 3
  - name: small
    points: 40
    tests:
      - {input: "1 1\n0\n1", output: 0}
      - {input: "1 1\n1\n1", output: 1}
      - {input: "1 1\n3\n3", output: 1}
      - {input: "1 1\n2\n100", output: 0}
      - {input: "3 2\n3 3 3\n3 1", output: 6}
      - {input: "2 2\n3 1\n2 1", output: 2}
      - {input: "3 3\n0 4 0\n9 4 2", output: 1}
      - {input: "3 2\n7 2 9\n5 2", output: 0}
      - {input: "4 3\n6 4 5 1\n3 4 1", output: 3}
      - {input: "3 10\n10 9 3\n10 9 8 7 6 5 4 3 2 1", output: 0}
      - {input: "2 3\n8 11\n7 2 4", output: 0}
      - {input: "3 3\n1 2 3\n1 2 3", output: 0}
      - generate: {seed: 1, count: 5, where: {n: {max: 4}, piles: {max: 12}, moves: {max: 12}}}
  - name: large
    points: 60
    tests:
      - generate: {seed: 2, size: 100, count: 3, where: {piles: {min: 100}, moves: {max: 30}}}
      - generate: {seed: 3, size: 100, where: {n: {max: 19999}, piles: {min: 10000}}}
      - generate: {seed: 4, size: 100, where: {n: {max: 10001}, piles: {distinct: true}}}
      - {input: "3 10\n10000 9999 7321\n80 33 95 46 89 84 68 4 60 100", output: 2}
      - {input: "2 3\n10000 10000\n100 1 37", output: 0}
      - {input: "5 10\n9999 5000 8191 10000 77\n8 21 2 6 4 12 16 24 13 9", output: 5}
