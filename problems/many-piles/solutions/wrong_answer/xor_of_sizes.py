input()
piles = list(map(int, input().split()))
moves = list(map(int, input().split()))
nim_sum = 0
for pile in piles:
    nim_sum ^= pile
print(sum(pile - (pile ^ nim_sum) in moves for pile in piles))
