groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: one pile
        input: |
          1
          5
      - name: two piles
        input: |
          2
          2 3
      - name: three piles
        input: |
          3
          3 4 5
  - name: small
    points: 40
    tests:
      - {input: "1\n1"}
      - {input: "3\n1 1 1"}
      - {input: "2\n0 4"}
      - {input: "3\n6 0 2"}
      - {input: "2\n7 3"}
      - {input: "3\n3 3 3"}
      - {input: "3\n7 7 1"}
      - {input: "3\n2 4 7"}
      - {input: "4\n1 2 4 8"}
      - {input: "5\n5 6 4 1 2"}
  - name: large
    points: 60
    tests:
      - {input: "10\n100 100 100 100 100 100 100 100 100 99"}
      - {input: "1\n100"}
      - {input: "2\n100 99"}
      - {input: "9\n100 100 100 100 100 100 100 100 100"}
      - {input: "10\n0 0 0 0 0 0 0 0 0 1"}
      - {input: "9\n1 1 1 1 1 1 1 1 1"}
      - {input: "7\n63 31 15 7 3 1 64"}
      - {input: "10\n91 92 93 94 95 96 97 98 99 100"}
      - {input: "5\n31 76 70 17 48"}
      - {input: "7\n78 61 81 75 9 78 2"}
      - {input: "10\n61 34 71 30 25 92 61 70 71 61"}
      - {input: "10\n51 82 20 30 82 20 67 50 95 2"}
