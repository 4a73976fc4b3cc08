groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - name: a lost pile
        input: |
          7 3
          1 3 4
        output: Second
      - name: a won pile
        input: |
          10 3
          4 1 3
        output: First
      - name: no move fits
        input: |
          2 2
          3 5
        output: Second
  - name: small
    points: 40
    tests:
      - {input: "0 1\n1", output: Second}
      - {input: "0 3\n3 1 2", output: Second}
      - {input: "1 1\n1", output: First}
      - {input: "2 1\n1", output: Second}
      - {input: "1 1\n2", output: Second}
      - {input: "3 1\n2", output: First}
      - {input: "4 1\n2", output: Second}
      - {input: "5 1\n5", output: First}
      - {input: "4 1\n100000", output: Second}
      - {input: "3 2\n7 3", output: First}
      - {input: "2 3\n9 5 1", output: Second}
      - {input: "1 3\n4 2 1", output: First}
      - {input: "3 2\n5 4", output: Second}
      - {input: "6 2\n2 5", output: First}
      - {input: "7 2\n5 2", output: Second}
      - {input: "8 2\n2 5", output: Second}
      - {input: "4 3\n3 1 4", output: First}
      - {input: "9 3\n4 1 3", output: Second}
      - {input: "5 3\n1 4 3", output: First}
      - {input: "9 3\n7 2 4", output: Second}
      - {input: "12 3\n2 7 4", output: Second}
      - {input: "8 3\n4 7 2", output: First}
      - {input: "20 3\n1 10 4", output: First}
      - {input: "19 4\n12 3 8 100000", output: First}
      - {input: "21 20\n20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1", output: Second}
      - {input: "20 20\n5 19 3 9 4 8 13 15 14 11 7 16 2 17 1 10 20 18 6 12", output: First}
  - name: large
    points: 60
    tests:
      - {input: "99999 2\n1 2", output: Second}
      - {input: "100000 1\n1", output: Second}
      - {input: "99999 1\n1", output: First}
      - {input: "100000 1\n100000", output: First}
      - {input: "99999 1\n100000", output: Second}
      - {input: "100000 1\n50000", output: Second}
      - {input: "100000 3\n99999 1 100000", output: First}
      - {input: "100000 2\n65537 2", output: Second}
      - {input: "99981 20\n1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", output: Second}
      - {input: "100000 20\n20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1", output: First}
      # Tables with no short pattern. Each set has a lost pile, then a pile that only one of its moves wins.
      - {input: "99978 20\n9 49 23 48 47 34 29 55 44 14 21 20 39 33 53 27 57 4 32 17", output: Second}
      - {input: "96455 20\n9 49 23 48 47 34 29 55 44 14 21 20 39 33 53 27 57 4 32 17", output: First}
      - input: |
          99882 20
          748 7 394 804 879 842 979 909 962 760 526 830 134 533 798 576 212 438 974 59
        output: Second
      - input: |
          98534 20
          748 7 394 804 879 842 979 909 962 760 526 830 134 533 798 576 212 438 974 59
        output: First
      - input: |
          97714 20
          33079 17092 1113 73496 4971 77411 28522 74749 60406 22483 92279 81654 66701 4907 49543 26269 45474 12981 26971 75156
        output: Second
      - input: |
          98951 20
          33079 17092 1113 73496 4971 77411 28522 74749 60406 22483 92279 81654 66701 4907 49543 26269 45474 12981 26971 75156
        output: First
      - input: |
          99775 19
          3518 1747 2185 791 3108 4488 2818 4379 3971 4364 1924 537 332 695 1091 1392 1366 4411 1746
        output: Second
      - input: |
          98748 19
          3518 1747 2185 791 3108 4488 2818 4379 3971 4364 1924 537 332 695 1091 1392 1366 4411 1746
        output: First
      - {input: "99755 7\n172 309 261 132 190 175 176", output: Second}
      - {input: "99634 7\n172 309 261 132 190 175 176", output: First}
      - {input: "99975 4\n1315 162 1667 301", output: Second}
      - {input: "97316 4\n1315 162 1667 301", output: First}
      - {input: "98830 13\n19371 36993 35017 7493 30002 18167 7062 3000 19383 813 955 6010 27103", output: Second}
      - {input: "98513 13\n19371 36993 35017 7493 30002 18167 7062 3000 19383 813 955 6010 27103", output: First}
