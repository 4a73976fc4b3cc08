a, b = sorted(map(int, input().split()))
losing = set()
used = set()
gap = 0
for x in range(a + 1):
    if x not in used:
        losing |= {(x, x + gap), (x + gap, x)}
        used.add(x + gap)
        gap += 1

moves = [(x, y) for t in range(1, b + 1) for x, y in [(t, 0), (0, t), (t, t)]]
for x, y in moves:
    if (a - x, b - y) in losing:
        print(x, y)
        break
else:
    print("LOSE")
