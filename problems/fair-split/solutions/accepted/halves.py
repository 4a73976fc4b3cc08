from __future__ import annotations

from bisect import bisect_right


def subset_sums(values: list[int]) -> list[int]:
    """The bits of each sum's index tell which values it holds."""
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


n = int(input())
weights = list(map(int, input().split()))
half = n // 2
left, right = subset_sums(weights[:half]), subset_sums(weights[half:])

# Bag A is the lighter one: as heavy as it can be without passing half of the total.
limit = sum(weights) // 2
ordered = sorted(right)
lighter, from_left = max(
    (total + ordered[bisect_right(ordered, limit - total) - 1], total) for total in left if total <= limit
)
mask = left.index(from_left) | right.index(lighter - from_left) << half
print(sum(weights) - 2 * lighter)
print("".join("A" if mask >> i & 1 else "B" for i in range(n)))
