groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: a lost position
        input: |
          1 2
        output: LOSE
      - name: two winning moves
        input: |
          2 3
        output: 1 1
      - name: take from one pile
        input: |
          7 3
        output: 2 0
  - name: small
    points: 40
    tests:
      - {input: "0 0"}
      - {input: "0 1"}
      - {input: "1 0"}
      - {input: "1 1"}
      - {input: "2 1"}
      - {input: "0 9"}
      - {input: "6 6"}
      - {input: "3 5"}
      - {input: "5 3"}
      - {input: "2 4"}
      - {input: "3 6"}
      - {input: "4 6"}
      - {input: "6 4"}
      - {input: "7 4"}
      - {input: "6 10"}
      - {input: "13 8"}
      - {input: "9 15"}
      - {input: "12 19"}
      - {input: "20 1"}
  - name: large
    points: 60
    tests:
      - {input: "307 497"}
      - {input: "500 309"}
      - {input: "232 376"}
      - {input: "233 144"}
      - {input: "288 466"}
      - {input: "500 500"}
      - {input: "500 0"}
      - {input: "1 500"}
      - {input: "499 500"}
      - {input: "308 498"}
      - {input: "231 375"}
      - {input: "500 275"}
      - {input: "392 500"}
