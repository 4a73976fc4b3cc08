input()
piles = list(map(int, input().split()))
grundy = []
for pile in range(max(piles) + 1):
    reachable = {grundy[part] ^ grundy[pile - part] for part in range(1, pile // 2 + 1)}
    grundy.append(min(set(range(pile + 1)) - reachable))
nim_sum = 0
for pile in piles:
    nim_sum ^= grundy[pile]
for i, pile in enumerate(piles):
    for part in range(1, pile // 2 + 1):
        if grundy[part] ^ grundy[pile - part] == nim_sum ^ grundy[pile]:
            print(i + 1, part)
            exit()
print("LOSE")
