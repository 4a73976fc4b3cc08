groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [1, 3], returns: false}
      - {args: [4, 3], returns: true}
      - {args: [5, 3], returns: false}
  - name: small
    points: 40
    tests:
      - {args: [0, 1], returns: true}
      - {args: [0, 5], returns: true}
      - {args: [1, 1], returns: false}
      - {args: [2, 1], returns: true}
      - {args: [3, 1], returns: false}
      - {args: [2, 2], returns: true}
      - {args: [3, 2], returns: true}
      - {args: [4, 2], returns: false}
      - {args: [1, 20], returns: false}
      - {args: [2, 20], returns: true}
      - {args: [7, 2], returns: false}
      - {args: [9, 3], returns: false}
      - {args: [12, 3], returns: true}
      - {args: [11, 4], returns: false}
      - {args: [7, 6], returns: true}
      - {args: [8, 6], returns: false}
  - name: large
    points: 60
    tests:
      - {args: [190, 20], returns: false}
      - {args: [189, 20], returns: true}
      - {args: [191, 20], returns: true}
      - {args: [200, 20], returns: true}
      - {args: [199, 2], returns: false}
      - {args: [200, 2], returns: true}
      - {args: [199, 1], returns: false}
      - {args: [200, 1], returns: true}
      - {args: [197, 13], returns: false}
      - {args: [181, 19], returns: false}
      - {args: [100, 10], returns: false}
      - {args: [101, 10], returns: true}
