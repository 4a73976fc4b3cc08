tests:
  - {args: [[1, 5, 2]], returns: 5}
  - {args: [[-4, -2, -7]], returns: -2}
