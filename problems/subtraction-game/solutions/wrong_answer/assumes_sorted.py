n, k = map(int, input().split())
moves = list(map(int, input().split()))
wins = [False] * (n + 1)
for pile in range(1, n + 1):
    for move in moves:
        if move > pile:
            break
        if not wins[pile - move]:
            wins[pile] = True
            break
print("First" if wins[n] else "Second")
