tests: [{ input: 5 2 }]
