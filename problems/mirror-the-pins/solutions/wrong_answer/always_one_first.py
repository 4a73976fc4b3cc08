n = int(input())
print((n + 1) // 2, 1, flush=True)
standing = n - 1
while standing > 0:
    pin, count = map(int, input().split())
    print(n + 2 - pin - count, count, flush=True)
    standing -= 2 * count
