input()
piles = list(map(int, input().split()))

grundy: list[int] = []
for pile in range(max(piles) + 1):
    reachable = {grundy[part] ^ grundy[pile - part] for part in range(1, (pile + 1) // 2)}
    mex = 0
    while mex in reachable:
        mex += 1
    grundy.append(mex)

nim_sum = 0
for pile in piles:
    nim_sum ^= grundy[pile]

winning_moves = (
    f"{number} {part}"
    for number, pile in enumerate(piles, start=1)
    for part in range(1, (pile + 1) // 2)
    if grundy[part] ^ grundy[pile - part] == nim_sum ^ grundy[pile]
)
print(next(winning_moves, "LOSE"))
