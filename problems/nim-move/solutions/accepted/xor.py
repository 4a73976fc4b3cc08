input()
piles = list(map(int, input().split()))
nim_sum = 0
for pile in piles:
    nim_sum ^= pile
for number, pile in enumerate(piles, start=1):
    left = pile ^ nim_sum
    if left < pile:
        print(number, pile - left)
        break
else:
    print("LOSE")
