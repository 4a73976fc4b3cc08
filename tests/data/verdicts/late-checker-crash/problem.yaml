title: A checker that crashes on a word
checker: {program: check.py}
