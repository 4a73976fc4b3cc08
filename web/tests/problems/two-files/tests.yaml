tests: [{input: "2", output: "4"}]
