def mex(values):
    seen = [False] * (len(values) + 2)
    for value in values[FAULT == 1:]:
        if value <= len(values):
            seen[value] = FAULT != 2 or not seen[value]
    return seen.index(False)
