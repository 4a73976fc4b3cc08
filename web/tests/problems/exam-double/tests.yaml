groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - { input: "2", output: "4" }
  - name: SECRET-group
    points: 100
    tests:
      - { name: SECRET-test, input: "731190557", output: "1462381114" }
