tests: [{input: 3 4, output: 5}]
