def best_split(weights):
    leads = [0]
    for weight in weights:
        leads = [lead - weight for lead in leads] + [lead + weight for lead in leads]
    least = min(map(abs, leads))
    return least, leads.index(least)


n = int(input())
weights = list(map(int, input().split()))
half = n // 2
left, left_mask = best_split(weights[:half])
right, right_mask = best_split(weights[half:])
mask = left_mask | ~right_mask << half
print(abs(left - right))
print("".join("A" if mask >> i & 1 else "B" for i in range(n)))
