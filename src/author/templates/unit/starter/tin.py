def left(biscuits: int, eaten: int) -> int:
    return biscuits
