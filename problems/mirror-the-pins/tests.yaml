groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - {input: 2}
      - {input: 5}
      - {input: 6}
  - name: small
    points: 40
    tests:
      - {input: 1}
      - {input: 3}
      - {input: 4}
      - {input: 7}
      - {input: 8}
      - {input: 9}
      - {input: 10}
      - {input: 11}
      - {input: 12}
  - name: large
    points: 60
    tests:
      - {input: 37}
      - {input: 64}
      - {input: 101}
      - {input: 250}
      - {input: 499}
      - {input: 500}
