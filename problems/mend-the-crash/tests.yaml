groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[7, 1, 9, 4]], returns: 5}
      - {args: [[2, 8, 2, 6, 8]], returns: 6}
      - {args: [[]], returns: -1}
  - name: ordinary
    points: 30
    tests:
      - {args: [[0, 1, 2]], returns: 1}
      - {args: [[3, 2, 1]], returns: 2}
      - {args: [[5, 9, 1]], returns: 5}
      - {args: [[1, 2, 2, 5, 6]], returns: 3}
      - {args: [[0, 4, 5, 5, 9]], returns: 4}
      - {args: [[0, 0, 0, 7, 8]], returns: 7}
      - {args: [[100, 20, 3, 100, 100, 9]], returns: 14}
      - {args: [[1000000000, 999999999, 999999998, 999999997, 999999999, 0]], returns: 999999998}
      - generate: {seed: 1, count: 3, where: {scores: {length: {min: 3}, distinct: true}}}
      - generate: {seed: 2, size: 100, where: {scores: {min: 9 * 10^8, distinct: true}}}
  - name: edges
    points: 70
    tests:
      - {args: [[]], returns: -1}
      - {args: [[0]], returns: -1}
      - {args: [[4]], returns: -1}
      - {args: [[1, 2]], returns: -1}
      - {args: [[3, 3]], returns: -1}
      - {args: [[5, 5, 5]], returns: -1}
      - {args: [[0, 0, 0, 0]], returns: -1}
      - {args: [[1, 9, 1]], returns: -1}
      - {args: [[9, 1, 9, 1, 9]], returns: -1}
      - generate: {seed: 3, size: 100, where: {scores: {one_of: [0, 1000000000]}}}
      - generate: {seed: 4, count: 3, where: {scores: {max: 3}}}
