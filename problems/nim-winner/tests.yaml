groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: three piles
        input: |
          3
          3 4 5
        output: First
      - name: equal piles
        input: |
          2
          4 4
        output: Second
      - name: an empty pile
        input: |
          4
          1 0 2 3
        output: Second
  - name: small
    points: 40
    tests:
      - {input: "1\n0", output: Second}
      - {input: "1\n1", output: First}
      - {input: "1\n6", output: First}
      - {input: "3\n0 0 0", output: Second}
      - {input: "2\n1 1", output: Second}
      - {input: "3\n1 1 1", output: First}
      - {input: "2\n2 2", output: Second}
      - {input: "2\n2 4", output: First}
      - {input: "2\n0 5", output: First}
      - {input: "3\n5 0 5", output: Second}
      - {input: "3\n3 3 3", output: First}
      - {input: "3\n2 4 6", output: Second}
      - {input: "3\n6 3 5", output: Second}
      - {input: "3\n1 1 2", output: First}
      - {input: "4\n7 1 4 2", output: Second}
      - {input: "4\n4 1 4 1", output: Second}
      - {input: "3\n7 7 1", output: First}
      - {input: "4\n6 1 7 2", output: First}
      - {input: "5\n2 3 2 3 3", output: First}
  - name: wide
    points: 30
    tests:
      - {input: "6\n937 658 491 800 577 364", output: First}
      - {input: "1\n2147483648", output: First}
      - {input: "1\n4294967296", output: First}
      - {input: "2\n4294967297 1", output: First}
      - {input: "2\n2147483648 2147483647", output: First}
      - {input: "3\n1099511627779 1099511627781 6", output: Second}
      - {input: "2\n9007199254740992 9007199254740993", output: First}
      - {input: "3\n9007199254740993 9007199254740992 1", output: Second}
      - {input: "2\n5 576460752303423493", output: First}
      - {input: "1\n1000000000000000000", output: First}
      - {input: "2\n1000000000000000000 1000000000000000000", output: Second}
      - {input: "2\n999999999999999999 1000000000000000000", output: First}
      - {input: "3\n1000000000000000000 1 1000000000000000000", output: First}
      - {input: "3\n1000000000000000000 576460752303423487 729382256910270463", output: Second}
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416270923637337053 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009070
        output: Second
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416270923637337053 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009071
        output: First
      - input: |
          9
          984988695622927676 978894089588363899 105590074702964383 416235739265248221 194940133838111012 932669739378444152 984404024628573071 290055794410522616 244671632187009070
        output: First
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
