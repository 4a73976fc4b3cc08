input()
piles = list(map(int, input().split()))
nim_sum = 0
for pile in piles:
    nim_sum ^= pile
for i, pile in enumerate(piles):
    if pile ^ nim_sum < pile:
        print(i + 1, pile - (pile ^ nim_sum), flush=True)
        break
