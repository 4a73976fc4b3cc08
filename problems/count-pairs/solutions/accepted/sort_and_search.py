from __future__ import annotations

from bisect import bisect_right


def count_pairs(first: list[int], second: list[int], budget: int) -> int:
    ordered = sorted(second)
    return sum(bisect_right(ordered, budget - price) for price in first)
