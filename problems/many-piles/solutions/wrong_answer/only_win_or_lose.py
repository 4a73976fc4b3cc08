input()
piles = list(map(int, input().split()))
moves = list(map(int, input().split()))
wins = []
for pile in range(max(piles) + 1):
    wins.append(any(not wins[pile - move] for move in moves if move <= pile))
total = False
for pile in piles:
    total ^= wins[pile]
print(sum(total ^ wins[pile] == wins[pile - move] for pile in piles for move in moves if move <= pile))
