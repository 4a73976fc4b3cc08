def mex(values):
    missing = 0
    for value in values:
        if value == missing:
            missing += 1
    return missing
