input()
piles = list(map(int, input().split()))
while True:
    nim_sum = 0
    for pile in piles:
        nim_sum ^= pile
    index = next(i for i, pile in enumerate(piles) if pile ^ nim_sum < pile)
    left = piles[index] ^ nim_sum
    print(index + 1, piles[index] - left, flush=True)
    piles[index] = left
    if sum(piles) == 0:
        break
    number, taken = map(int, input().split())
    piles[number - 1] -= taken
