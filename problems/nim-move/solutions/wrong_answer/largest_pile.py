input()
piles = list(map(int, input().split()))
nim_sum = 0
for pile in piles:
    nim_sum ^= pile
if nim_sum == 0:
    print("LOSE")
else:
    largest = max(piles)
    print(piles.index(largest) + 1, largest - (largest ^ nim_sum))
