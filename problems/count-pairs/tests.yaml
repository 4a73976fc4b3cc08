groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[4, 1], [5, 2, 9], 7], returns: 3}
      - {args: [[2, 2], [3, 3], 5], returns: 4}
      - {args: [[], [1], 10], returns: 0}
  - name: small
    points: 40
    tests:
      - {args: [[], [], 0], returns: 0}
      - {args: [[1], [], 10], returns: 0}
      - {args: [[0], [0], 0], returns: 1}
      - {args: [[0], [1], 0], returns: 0}
      - {args: [[3], [4], 6], returns: 0}
      - {args: [[3], [4], 7], returns: 1}
      - {args: [[9, 1], [0], 5], returns: 1}
      - {args: [[5, 0, 5], [0, 0], 5], returns: 6}
      - {args: [[1], [9, 8, 1, 7, 2], 3], returns: 2}
      - {args: [[1, 2, 3], [3, 2, 1], 100], returns: 9}
      - {args: [[7, 1, 4], [2, 2, 2, 5, 5], 6], returns: 8}
      - {args: [[10, 9, 100], [100, 20, 3], 29], returns: 3}
      - {args: [[2000000000], [2000000000], 2100000000], returns: 0}
      - {args: [[1], [4294967296, 3, 8589934593], 4294967297], returns: 2}
      - {args: [[1000000000000, 0], [1000000000000], 2000000000000], returns: 2}
      - generate:
          seed: 1
          count: 4
          where:
            first: {length: {min: 3, max: 30}, max: 50}
            second: {length: {min: 3, max: 30}, max: 50}
            budget: {min: 30, max: 70}
  - name: large
    points: 60
    tests:
      - name: about half of the pairs
        generate:
          seed: 2
          size: 100
          where: {first: {distinct: true}, second: {distinct: true}, budget: {min: 10^12, max: 10^12}}
      - name: every pair
        generate: {seed: 3, size: 100, where: {first: {max: 9}, second: {max: 9}, budget: {min: 18, max: 18}}}
      - name: sorted with repeats
        generate:
          seed: 4
          size: 100
          where:
            first: {length: 999, max: 500, sorted: true}
            second: {length: 2000, max: 500, sorted: true}
            budget: {min: 600, max: 600}
