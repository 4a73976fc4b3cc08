def count_different(values: list[int]) -> int:
    return sum(i == 0 or values[i] != values[i - 1] for i in range(len(values)))
