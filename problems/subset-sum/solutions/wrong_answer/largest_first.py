n, target = map(int, input().split())
values = list(map(int, input().split()))
positions = []
for i in sorted(range(n), key=lambda i: -values[i]):
    if values[i] <= target:
        target -= values[i]
        positions.append(i + 1)
if target == 0:
    print("YES")
    print(len(positions))
    print(*positions)
else:
    print("NO")
