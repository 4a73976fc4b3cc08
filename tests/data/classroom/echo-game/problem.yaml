title: Double it
kind: interactive
checker: {program: opponent.py}
