a, b = map(int, input().split())
best = [[None] * (b + 1) for _ in range(a + 1)]
for x in range(a + 1):
    for y in range(b + 1):
        for t in range(1, max(x, y) + 1):
            for i, j in [(t, 0), (0, t), (t, t)]:
                if i <= x and j <= y and best[x - i][y - j] is None:
                    best[x][y] = (i, j)
if best[a][b] is None:
    print("LOSE")
else:
    print(*best[a][b])
