groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {args: [2], returns: true}
      - {args: [3], returns: false}
      - {args: [4], returns: true}
  - name: small
    points: 40
    tests:
      - {args: [0], returns: false}
      - {args: [1], returns: true}
      - {args: [5], returns: true}
      - {args: [6], returns: false}
      - {args: [7], returns: true}
      - {args: [8], returns: true}
      - {args: [9], returns: false}
      - {args: [10], returns: true}
      - {args: [11], returns: true}
      - {args: [12], returns: false}
      - {args: [15], returns: false}
      - {args: [20], returns: true}
  - name: large
    points: 60
    tests:
      - {args: [198], returns: false}
      - {args: [199], returns: true}
      - {args: [200], returns: true}
      - {args: [64], returns: true}
      - {args: [65], returns: true}
      - {args: [66], returns: false}
      - {args: [99], returns: false}
      - {args: [100], returns: true}
      - {args: [101], returns: true}
      - {args: [128], returns: true}
      - {args: [129], returns: false}
      - {args: [150], returns: false}
      - {args: [151], returns: true}
