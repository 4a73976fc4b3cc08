title: Print floats
checker: {float: 1e-6}
