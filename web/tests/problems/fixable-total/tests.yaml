tests:
  - { input: "3\n", output: "6" }
