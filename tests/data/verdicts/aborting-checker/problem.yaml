title: A broken checker
checker: {program: check.c}
