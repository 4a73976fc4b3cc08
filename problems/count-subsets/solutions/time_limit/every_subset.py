def count(i, missing):
    if missing < 0:
        return 0
    if i == n:
        return 1 if missing == 0 else 0
    return count(i + 1, missing - values[i]) + count(i + 1, missing)


n, target = map(int, input().split())
values = list(map(int, input().split()))
print(count(0, target))
