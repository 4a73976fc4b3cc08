def mex(values):
    missing = 0
    while missing in values:
        missing += 1
    return missing
