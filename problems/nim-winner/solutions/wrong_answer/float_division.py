input()
piles = list(map(int, input().split()))
winner = "Second"
while any(piles):
    if sum(pile % 2 for pile in piles) % 2 == 1:
        winner = "First"
        break
    piles = [int(pile / 2) for pile in piles]
print(winner)
