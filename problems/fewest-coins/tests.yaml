groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[1, 5, 2, 2], 7], returns: 2}
      - {args: [[5, 2], 4], returns: -1}
      - {args: [[3], 0], returns: 0}
  - name: few coins
    points: 50
    tests:
      - {args: [[], 0], returns: 0}
      - {args: [[], 1], returns: -1}
      - {args: [[1], 1], returns: 1}
      - {args: [[1], 2], returns: -1}
      - {args: [[2], 1], returns: -1}
      - {args: [[2, 2], 4], returns: 2}
      - {args: [[1, 1, 2], 2], returns: 1}
      - {args: [[2, 1, 1], 2], returns: 1}
      - {args: [[1, 2, 4], 7], returns: 3}
      - {args: [[3, 9, 4], 7], returns: 2}
      - {args: [[3, 4, 3], 6], returns: 2}
      - {args: [[4, 1, 3, 1, 3], 6], returns: 2}
      - {args: [[3, 5, 4, 3], 11], returns: 3}
      - {args: [[1, 1, 1, 3, 2, 2], 4], returns: 2}
      - {args: [[20, 9, 1, 7, 1, 1, 7, 1, 1], 34], returns: 3}
      - {args: [[2, 4, 6, 8], 11], returns: -1}
      - generate: {seed: 1, count: 4, where: {coins: {length: {min: 5, max: 7}, max: 15}, amount: {min: 10, max: 40}}}
  - name: many coins
    points: 50
    tests:
      - {args: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], 12], returns: 12}
      - {args: [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 79], returns: -1}
      - {args: [[2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24], 151], returns: -1}
      - {args: [[1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 11], 11], returns: 1}
      - {args: [[64, 1, 512, 8, 2, 1024, 16, 128, 4, 256, 32], 1365], returns: 6}
      - {args: [[1000000000, 1000000000, 1000000000], 3000000000], returns: 3}
      - {args: [[5, 7], 4294967308], returns: -1}
      - {args: [[1000000000, 1000000000, 1000000000, 1000000000, 294967296], 0], returns: 0}
      - args:
          - [999999937, 823456789, 734567891, 645678912, 956789123, 867891234, 778912345, 689123456, 591234567,
             912345678, 1000000000, 500000001]
          - 5516048125
      - args:
          - [1000000000, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000,
             1000000000, 1000000000, 1000000000, 1000000000]
          - 12000000000
        returns: 12
      - generate:
          seed: 2
          count: 4
          where: {coins: {length: 12, min: 10, max: 99, distinct: true}, amount: {min: 150, max: 400}}
