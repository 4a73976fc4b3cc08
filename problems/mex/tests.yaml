groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [[0, 1, 3]], returns: 2}
      - {args: [[2, 0, 1, 0]], returns: 3}
      - {args: [[]], returns: 0}
  - name: small
    points: 40
    tests:
      - {args: [[0]], returns: 1}
      - {args: [[1]], returns: 0}
      - {args: [[0, 0]], returns: 1}
      - {args: [[1, 0]], returns: 2}
      - {args: [[1, 2, 3]], returns: 0}
      - {args: [[0, 2]], returns: 1}
      - {args: [[0, 1, 2, 3]], returns: 4}
      - {args: [[3, 2, 1, 0]], returns: 4}
      - {args: [[0, 1, 1, 2, 4]], returns: 3}
      - {args: [[0, 0, 0, 2, 2]], returns: 1}
      - {args: [[2, 2, 1, 1, 0, 0]], returns: 3}
      - {args: [[5, 0, 3, 1, 7]], returns: 2}
      - {args: [[1000000000]], returns: 0}
      - {args: [[0, 1000000000, 1]], returns: 2}
      - {args: [[0, 65537, 256, 2]], returns: 1}
      - {args: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]], returns: 13}
      - {args: [[10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 100, 12]], returns: 11}
      - {args: [[0, 32, 33, 64, 65, 536870913]], returns: 1}
  - name: large
    points: 60
    tests:
      # Random values nearly always lack 0, so most of these fill a range.
      - generate: {seed: 1, size: 100, where: {values: {length: 10^5, max: 99999, distinct: true}}}
      - generate: {seed: 2, size: 100, where: {values: {length: 10^5, max: 99999, distinct: true, sorted: true}}}
      - generate: {seed: 3, size: 100, where: {values: {length: 10^5, max: 10^5, distinct: true}}}
      - generate: {seed: 5, size: 100, where: {values: {max: 5000}}}
      - generate: {seed: 6, size: 100}
      - generate: {seed: 7, count: 3, where: {values: {length: {min: 100, max: 300}, max: 70}}}
