from __future__ import annotations


def count_stretches(values: list[int], target: int) -> int:
    times_seen = {0: 1}
    count = 0
    total = 0
    for value in values:
        total += value
        count += times_seen.get(total - target, 0)
        times_seen[total] = times_seen.get(total, 0) + 1
    return count
