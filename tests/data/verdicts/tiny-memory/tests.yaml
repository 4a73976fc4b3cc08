tests:
  - {input: "1 2\n", output: "3"}
