groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[2, 3, 1, 4, 5], 5], returns: 3}
      - {args: [[0, 2, 0], 2], returns: 4}
      - {args: [[], 0], returns: 0}
      - {args: [[4, 4, 4], 8], returns: 2}
      - {args: [[1, 7, 1], 2], returns: 0}
      # `show` prints five samples. This sixth one lets an exported copy tell that the starter is slow.
      - name: a long list
        generate: {seed: 6, size: 100, where: {values: {length: 10^5, max: 9}, target: {min: 1000, max: 1000}}}
  - name: small
    points: 20
    tests:
      - {args: [[], 3], returns: 0}
      - {args: [[0], 0], returns: 1}
      - {args: [[1], 0], returns: 0}
      - {args: [[1], 1], returns: 1}
      - {args: [[1], 2], returns: 0}
      - {args: [[0, 0, 0], 0], returns: 6}
      - {args: [[0, 5, 0, 0], 0], returns: 4}
      - {args: [[1, 1, 1, 1], 2], returns: 3}
      - {args: [[3, 1, 2], 6], returns: 1}
      - {args: [[3, 9, 2], 5], returns: 0}
      - {args: [[0, 0, 1, 0, 1, 0, 0], 1], returns: 12}
      - {args: [[1000000000, 1000000000, 1000000000, 1000000000], 3000000000], returns: 2}
      - {args: [[1000000000, 1000000000, 1000000000, 1000000000, 294967296], 0], returns: 0}
      - {args: [[2, 3], 4294967301], returns: 0}
      - generate: {seed: 1, count: 4, where: {values: {length: {min: 8, max: 60}, max: 4}, target: {max: 9}}}
  - name: large
    points: 80
    tests:
      - name: largest values
        generate:
          seed: 4
          size: 100
          where: {values: {length: 1000, min: 10^9}, target: {min: 5 * 10^11, max: 5 * 10^11}}
      - name: a count past 32 bits
        generate: {seed: 3, size: 100, where: {values: {length: 10^5, max: 0}, target: {max: 0}}}
      # The target is large, so that leaving the inner loop early is not enough.
      - name: long stretches
        generate:
          seed: 2
          size: 100
          where: {values: {one_of: [0, 1, 2, 3]}, target: {min: 150000, max: 150000}}
