tests:
  - {input: "1 2\n", output: "3"}
  - {input: "20 22\n", output: "42"}
