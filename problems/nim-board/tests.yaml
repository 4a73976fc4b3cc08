groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - new: [[1, 2]]
        steps:
          - {call: winner, returns: 1}
          - {call: take, args: [2, 1]}
          - {call: player, returns: 2}
          - {call: remaining, returns: 2}
          - {call: winner, returns: 1}
      - new: [[3]]
        steps:
          - {call: take, args: [1, 4], raises: true}
          - {call: take, args: [1, 0], raises: true}
          - {call: take, args: [1, 3]}
          - {call: remaining, returns: 0}
  - name: short
    points: 40
    tests:
      - {new: [[0]], steps: [{call: player, returns: 1}, {call: winner, returns: 2}]}
      - {new: [[2, 2]], steps: [{call: take, args: [1, 1]}, {call: winner, returns: 2}]}
      - {new: [[1]], steps: [{call: take, args: [1, 2], raises: true}, {call: player, returns: 1}]}
      - {new: [[1]], steps: [{call: take, args: [1, 2], raises: true}, {call: remaining, returns: 1}]}
      - {new: [[1]], steps: [{call: new, args: [[2]]}, {call: remaining, object: 1, returns: 1}]}
  - name: long
    points: 60
    tests:
      - generate: {seed: 1, count: 6}
      - generate: {seed: 2, count: 4, where: {piles: {min: 4}, stones: {max: 3}}}
