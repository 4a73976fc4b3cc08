input()
piles = list(map(int, input().split()))
while sum(piles) > 0:
    i = piles.index(max(piles))
    print(i + 1, piles[i], flush=True)
    piles[i] = 0
    if sum(piles) > 0:
        number, taken = map(int, input().split())
        piles[number - 1] -= taken
