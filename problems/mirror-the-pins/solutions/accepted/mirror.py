n = int(input())
count = 1 if n % 2 == 1 else 2
print((n + 1) // 2, count, flush=True)
standing = n - count
while standing > 0:
    pin, count = map(int, input().split())
    last = pin + count - 1
    print(n + 1 - last, count, flush=True)
    standing -= 2 * count
