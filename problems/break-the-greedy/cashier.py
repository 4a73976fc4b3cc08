n, amount = map(int, input().split())
coins = sorted(map(int, input().split()), reverse=True)

fewest = -1
for start in range(n):
    missing = amount
    used = 0
    for coin in coins[start:]:
        if coin <= missing:
            missing -= coin
            used += 1
    if missing == 0 and (fewest == -1 or used < fewest):
        fewest = used
print(fewest)
