groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: a pair exists
        input: |
          3 4 12
          8 1 5
          6 2 9 7
        output: 3 4
      - name: no pair
        input: |
          2 2 6
          3 1
          4 2
        output: NO
  - name: small
    points: 30
    tests:
      - {input: "1 1 0\n0\n0", output: 1 1}
      - {input: "1 1 0\n0\n1", output: NO}
      - {input: "1 1 5\n2\n3", output: 1 1}
      - {name: both in one list, input: "2 2 5\n2 3\n1 4", output: NO}
      - {name: the target alone, input: "2 2 7\n7 9\n7 8", output: NO}
      - {input: "4 1 9\n3 1 9 4\n0", output: 3 1}
      - {input: "1 5 10\n1\n9 8 7 6 5", output: 1 1}
      - {input: "1 5 6\n1\n9 8 7 6 5", output: 1 5}
      - {input: "5 2 3\n9 8 7 6 1\n2 30", output: 5 1}
      - {name: many pairs, input: "3 3 4\n2 2 2\n2 2 2", output: 1 1}
      - {input: "4 5 19\n10 100 2 10\n20 9 100 9 3", output: 1 2}
      - {name: past every sum, input: "3 3 100\n1 2 3\n4 5 6", output: NO}
      - {name: between the sums, input: "3 3 7\n2 4 6\n6 4 2", output: NO}
      - generate: {seed: 1, count: 3, where: {n: {max: 9}, m: {max: 9}, target: {max: 40}, first: {max: 20}, second: {max: 20}}}
  - name: wide numbers
    points: 20
    tests:
      - {input: "2 2 4000000000\n1 2000000000\n2000000000 5", output: 2 1}
      - {name: equal in 32 bits, input: "1 1 4294967299\n1\n2", output: NO}
      - {name: equal as doubles, input: "1 1 9007199254740993\n9007199254740992\n0", output: NO}
      - input: |
          3 3 1999999999999999997
          999999999999999990 999999999999999999 999999999999999995
          999999999999999991 1000000000000000000 999999999999999998
        output: 2 3
      - {input: "2 1 2000000000000000000\n0 1000000000000000000\n1000000000000000000", output: 2 1}
      - name: spread over 64 bits
        generate:
          seed: 2
          size: 100
          where:
            n: {max: 300}
            m: {max: 300}
            target: {min: 10^18, max: 10^18}
            first: {distinct: true}
            second: {distinct: true}
  - name: large
    points: 50
    tests:
      - name: nearly no pairs
        generate:
          seed: 3
          size: 100
          where:
            n: {max: 30000}
            m: {max: 19999}
            target: {min: 9876543219, max: 9876543219}
            first: {max: 10^10, distinct: true}
            second: {max: 10^10, distinct: true}
      - name: only the two largest
        generate:
          seed: 4
          size: 100
          where:
            target: {min: 400000, max: 400000}
            first: {min: 1, max: 200000, distinct: true, sorted: true}
            second: {min: 1, max: 200000, distinct: true}
      - name: even numbers and an odd target
        generate:
          seed: 5
          size: 100
          where:
            n: {max: 30000}
            m: {max: 30000}
            target: {min: 9, max: 9}
            first: {one_of: [0, 2, 4, 6, 8]}
            second: {one_of: [0, 2, 4, 6, 8]}
