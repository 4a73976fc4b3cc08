n, k = map(int, input().split())
piles = list(map(int, input().split()))
moves = list(map(int, input().split()))
grundy = []
for pile in range(max(piles) + 1):
    reachable = {grundy[pile - move] for move in moves if move <= pile}
    grundy.append(min(set(range(k + 1)) - reachable))

winning = 0
for i in range(n):
    for move in moves:
        if move <= piles[i]:
            piles[i] -= move
            nim_sum = 0
            for pile in piles:
                nim_sum ^= grundy[pile]
            if nim_sum == 0:
                winning += 1
            piles[i] += move
print(winning)
