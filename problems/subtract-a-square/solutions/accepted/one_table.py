input()
piles = list(map(int, input().split()))
largest = max(piles)
wins = [False] * (largest + 1)
for pile in range(1, largest + 1):
    root = 1
    while root * root <= pile:
        if not wins[pile - root * root]:
            wins[pile] = True
            break
        root += 1
print("\n".join("First" if wins[pile] else "Second" for pile in piles))
