tests:
  - {input: "", output: "1.5 inf 1000000 0.5"}
