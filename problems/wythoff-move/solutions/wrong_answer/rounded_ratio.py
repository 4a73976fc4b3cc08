a, b = map(int, input().split())


def loses(x, y):
    return min(x, y) == int(abs(x - y) * 1.6)


moves = [(x, y) for t in range(1, 501) for x, y in [(t, 0), (0, t), (t, t)] if x <= a and y <= b]
for x, y in moves:
    if loses(a - x, b - y):
        print(x, y)
        break
else:
    print("LOSE")
