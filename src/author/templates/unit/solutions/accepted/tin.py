def left(biscuits: int, eaten: int) -> int:
    return max(biscuits - eaten, 0)
