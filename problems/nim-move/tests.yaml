groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: three piles
        input: |
          3
          3 4 5
        output: 1 2
      - name: no winning move
        input: |
          3
          1 2 3
        output: LOSE
      - name: several winning moves
        input: |
          4
          7 0 5 6
        output: 1 4
  - name: small
    points: 40
    tests:
      - {input: "1\n0", output: LOSE}
      - {input: "1\n1"}
      - {input: "1\n6"}
      - {input: "3\n0 0 0", output: LOSE}
      - {input: "2\n1 1", output: LOSE}
      - {input: "3\n1 1 1"}
      - {input: "2\n2 2", output: LOSE}
      - {input: "2\n2 4"}
      - {input: "2\n0 5"}
      - {input: "3\n5 0 5", output: LOSE}
      - {input: "3\n3 3 3"}
      - {input: "3\n2 4 6", output: LOSE}
      - {input: "3\n6 3 5", output: LOSE}
      - {input: "3\n1 1 2"}
      - {input: "4\n7 1 4 2", output: LOSE}
      - {input: "4\n4 1 4 1", output: LOSE}
      - {input: "3\n7 7 1"}
      - {input: "4\n6 1 7 2"}
      - {input: "5\n2 3 2 3 3"}
      - {input: "3\n8 9 3"}
      - {input: "4\n12 2 12 7"}
      - {input: "3\n4 6 1"}
      - {input: "4\n1 2 4 8"}
      - {input: "3\n5 6 4"}
  - name: wide
    points: 30
    tests:
      - {input: "6\n937 658 491 800 577 364"}
      - {input: "1\n2147483648"}
      - {input: "1\n4294967296"}
      - {input: "2\n4294967297 1"}
      - {input: "2\n2147483648 2147483647"}
      - {input: "3\n1099511627779 1099511627781 6", output: LOSE}
      - {input: "2\n9007199254740992 9007199254740993"}
      - {input: "3\n9007199254740993 9007199254740992 1", output: LOSE}
      - {input: "2\n5 576460752303423493"}
      - {input: "1\n1000000000000000000"}
      - {input: "2\n1000000000000000000 1000000000000000000", output: LOSE}
      - {input: "2\n999999999999999999 1000000000000000000"}
      - {input: "3\n1000000000000000000 1 1000000000000000000"}
      - {input: "3\n1000000000000000000 576460752303423487 729382256910270463", output: LOSE}
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416270923637337053 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009070
        output: LOSE
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416270923637337053 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009071
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416235739265248221 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009070
      - {input: "3\n1000000000000000000 1000000000000000000 8589934592"}
      - {input: "2\n288230376151711744 288230376151711743"}
      - {input: "4\n3 34359738369 1125899906842624 1125917086711808"}
  - name: large
    points: 30
    tests:
      # Random piles nearly always win, so these are shuffled runs of numbers with a chosen nim-sum.
      # Lost: every aligned block of four numbers cancels.
      - generate: {seed: 1, size: 100, where: {piles: {min: 10^18 - 10^5, max: 10^18 - 1, distinct: true}}}
      - generate: {seed: 2, size: 100, where: {n: {max: 99999}, piles: {min: 1, max: 99999, distinct: true}}}
      # Only the last pile has the nim-sum's highest bit.
      - generate: {seed: 3, size: 100, where: {piles: {min: 2^59 - 99999, max: 2^59, distinct: true, sorted: true}}}
      # The nim-sum is 1.
      - generate: {seed: 4, size: 100, where: {n: {max: 99998}, piles: {min: 10^18 - 10^5, max: 10^18 - 3, distinct: true}}}
      # Piles of every size.
      - generate: {seed: 6, size: 100}
