def mex(values):
    present = set(values)
    for number in range(max(values) + 2):
        if number not in present:
            return number
