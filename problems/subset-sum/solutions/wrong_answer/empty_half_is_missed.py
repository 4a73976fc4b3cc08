def masks_by_sum(values):
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return {total: mask for mask, total in enumerate(sums)}


n, target = map(int, input().split())
values = list(map(int, input().split()))
half = n // 2
right = masks_by_sum(values[half:])
for total, left_mask in masks_by_sum(values[:half]).items():
    right_mask = right.get(target - total)
    if right_mask:
        mask = left_mask | right_mask << half
        positions = [i + 1 for i in range(n) if mask >> i & 1]
        print("YES")
        print(len(positions))
        print(*positions)
        break
else:
    print("NO")
