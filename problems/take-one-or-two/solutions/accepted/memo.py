from functools import cache


@cache
def win(n: int) -> bool:
    return any(not win(n - taken) for taken in (1, 2) if taken <= n)
