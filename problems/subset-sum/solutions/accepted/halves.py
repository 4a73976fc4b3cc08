from __future__ import annotations


def subset_sums(values: list[int]) -> list[int]:
    """The bits of each sum's index tell which values it holds."""
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


n, target = map(int, input().split())
values = list(map(int, input().split()))
half = n // 2
left, right = subset_sums(values[:half]), subset_sums(values[half:])

wanted = {target - total for total in left}
for right_mask, total in enumerate(right):
    if total in wanted:
        mask = left.index(target - total) | right_mask << half
        positions = [i + 1 for i in range(n) if mask >> i & 1]
        print("YES")
        print(len(positions))
        print(*positions)
        break
else:
    print("NO")
