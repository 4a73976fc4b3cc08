groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[3, 5, 8, 2, 4]], returns: 3}
      - {args: [[9, 6, 1]], returns: 1}
      - {args: [[]], returns: 0}
      - {args: [[6, 2, 3, 7]], returns: 3}
  - name: small
    points: 60
    tests:
      - {args: [[0]], returns: 1}
      - {args: [[7]], returns: 1}
      - {args: [[0, 1]], returns: 2}
      - {args: [[1, 0]], returns: 1}
      - {args: [[4, 4]], returns: 1}
      - {args: [[4, 4, 3]], returns: 1}
      - {args: [[0, 0, 0, 0]], returns: 1}
      - {args: [[5, 1, 2]], returns: 2}
      - {args: [[5, 1, 2, 0]], returns: 2}
      - {args: [[1, 2, 2, 3]], returns: 2}
      - {args: [[1, 2, 3, 4, 5]], returns: 5}
      - {args: [[3, 3, 4, 5, 5, 1]], returns: 3}
      - {args: [[1, 5, 2, 6, 3, 7]], returns: 2}
      - {args: [[1, 2, 3, 4, 0, 1, 0, 1, 2]], returns: 4}
      - {args: [[8, 9, 1, 2, 3, 4, 2, 7]], returns: 4}
      - {args: [[9, 10, 100, 20]], returns: 3}
      - {args: [[999999998, 999999999, 1000000000, 0]], returns: 3}
      - generate: {seed: 1, count: 4, where: {values: {length: {min: 5, max: 20}, max: 6}}}
  - name: large
    points: 40
    tests:
      - generate: {seed: 2, size: 100, where: {values: {distinct: true, sorted: true}}}
      - generate: {seed: 3, size: 100, where: {values: {max: 50000, sorted: true}}}
      - generate: {seed: 4, size: 100, where: {values: {distinct: true}}}
      - generate: {seed: 5, size: 100, count: 2}
