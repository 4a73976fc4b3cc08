input()
piles = list(map(int, input().split()))
moves = list(map(int, input().split()))

grundy: list[int] = []
for pile in range(max(piles) + 1):
    reachable = {grundy[pile - move] for move in moves if move <= pile}
    mex = 0
    while mex in reachable:
        mex += 1
    grundy.append(mex)

nim_sum = 0
for pile in piles:
    nim_sum ^= grundy[pile]

winning = 0
for pile in piles:
    others = nim_sum ^ grundy[pile]
    for move in moves:
        if move <= pile and grundy[pile - move] == others:
            winning += 1
print(winning)
