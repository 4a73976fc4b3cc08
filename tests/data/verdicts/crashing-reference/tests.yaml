tests:
  - {input: "1 2\n"}
