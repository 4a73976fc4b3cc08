# yaml-language-server: $schema=.schemas/tests.json
format: 1
groups:
  - name: samples
    visible: true
    tests:
      - new: [3]
        steps:
          - {call: fill, args: [2]}
          - {call: level, returns: 2}
          - {call: fill, args: [2], raises: true}
          - {call: level, returns: 2}
      - new: [3]
        steps:
          - {call: fill, args: [3]}
          - {call: level, returns: 3}
  - name: generated
    tests:
      - generate: {seed: 1, count: 20}
