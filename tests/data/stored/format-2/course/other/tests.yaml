tests: [{input: 1, output: 1}]
