tests: [{input: 3 4, output: 6}]
