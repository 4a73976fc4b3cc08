from __future__ import annotations

from collections import Counter


def subset_sums(values: list[int]) -> list[int]:
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


n, target = map(int, input().split())
values = list(map(int, input().split()))
right = Counter(subset_sums(values[n // 2 :]))
print(sum(right[target - total] for total in subset_sums(values[: n // 2])))
