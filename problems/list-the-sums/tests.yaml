groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[3, 5]], returns: [0, 3, 5, 8]}
      - {args: [[3, 1, 2]], returns: [0, 1, 2, 3, 3, 4, 5, 6]}
      - {args: [[]], returns: [0]}
  - name: small
    points: 50
    tests:
      - {args: [[7]], returns: [0, 7]}
      - {args: [[0]], returns: [0, 0]}
      - {args: [[2, 2]], returns: [0, 2, 2, 4]}
      - {args: [[0, 4, 0]], returns: [0, 0, 0, 0, 4, 4, 4, 4]}
      - {args: [[10, 9]], returns: [0, 9, 10, 19]}
      - {args: [[1, 1, 1]], returns: [0, 1, 1, 1, 2, 2, 2, 3]}
      - {args: [[100, 2, 30]], returns: [0, 2, 30, 32, 100, 102, 130, 132]}
      - {args: [[5, 6, 7, 8]]}
      - {args: [[8, 1, 16, 4, 2]]}
      - generate: {seed: 1, count: 3, where: {values: {length: {min: 5, max: 8}, max: 20}}}
  - name: large
    points: 50
    tests:
      - {args: [[2000000000, 2000000000]], returns: [0, 2000000000, 2000000000, 4000000000]}
      - {args: [[1000000000000, 1, 4294967296]]}
      - {args: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]]}
      - generate: {seed: 2, size: 100, where: {values: {length: 13, max: 1000}}}
      - generate: {seed: 3, size: 100, where: {values: {length: 14, min: 10^11, distinct: true}}}
