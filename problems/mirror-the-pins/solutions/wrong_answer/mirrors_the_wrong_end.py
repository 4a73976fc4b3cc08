n = int(input())
count = 2 - n % 2
print((n + 1) // 2, count, flush=True)
standing = n - count
while standing > 0:
    pin, count = map(int, input().split())
    print(n + 1 - pin, count, flush=True)
    standing -= 2 * count
