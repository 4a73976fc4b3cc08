def mex(values):
    for expected, value in enumerate(sorted(values)):
        if value != expected:
            return expected
    return len(values)
