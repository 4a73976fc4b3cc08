def mex(values: list[int]) -> int:
    present = set(values)
    missing = 0
    while missing in present:
        missing += 1
    return missing
