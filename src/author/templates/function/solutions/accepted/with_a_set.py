def count_different(values: list[int]) -> int:
    return len(set(values))
