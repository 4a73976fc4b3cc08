groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {name: two items, input: "2\n1 2", output: 3}
      - {name: three items, input: "3\n4 5 6", output: 15}
  - name: small
    points: 40
    tests:
      - {input: "1\n7", output: 7}
  - name: large
    points: 60
    tests:
      - {input: "2\n918273645 1", output: 918273646}
      - {input: "2\n918273645 2", output: 918273647}
