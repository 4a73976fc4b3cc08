tests:
  - {input: "red fish\nblue fish\n", output: "red fish\nblue fish\n"}
