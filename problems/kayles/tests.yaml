groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [1], returns: 1}
      - {args: [2], returns: 2}
      - {args: [4], returns: 1}
  - name: small
    points: 40
    tests:
      - {args: [0], returns: 0}
      - {args: [3], returns: 3}
      - {args: [5], returns: 4}
      - {args: [6], returns: 3}
      - {args: [7], returns: 2}
      - {args: [8], returns: 1}
      - {args: [9], returns: 4}
      - {args: [10], returns: 2}
      - {args: [11], returns: 6}
      - {args: [12], returns: 4}
  - name: large
    points: 60
    tests:
      # One whole period of the pattern that the numbers settle into.
      - {args: [500], returns: 1}
      - {args: [499], returns: 2}
      - {args: [498], returns: 7}
      - {args: [497], returns: 4}
      - {args: [496], returns: 1}
      - {args: [495], returns: 8}
      - {args: [494], returns: 2}
      - {args: [493], returns: 1}
      - {args: [492], returns: 4}
      - {args: [491], returns: 7}
      - {args: [490], returns: 2}
      - {args: [489], returns: 8}
      # Every row past 12 at which that pattern fails, and the first few at which it holds for good.
      - {args: [15], returns: 7}
      - {args: [18], returns: 3}
      - {args: [21], returns: 4}
      - {args: [22], returns: 6}
      - {args: [28], returns: 5}
      - {args: [34], returns: 6}
      - {args: [39], returns: 3}
      - {args: [57], returns: 4}
      - {args: [70], returns: 6}
      - {args: [71], returns: 7}
      - {args: [82], returns: 2}
      - {args: [27], returns: 8}
      - {args: [256], returns: 1}
