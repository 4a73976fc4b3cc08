from __future__ import annotations

from itertools import combinations


def fewest_coins(coins: list[int], amount: int) -> int:
    for count in range(len(coins) + 1):
        for chosen in combinations(coins, count):
            if sum(chosen) == amount:
                return count
    return -1
