def grundy(pile):
    # From 3 stones on, the numbers begin 1 0 2 1 0 2 1 0 2 1.
    return 0 if pile < 3 else [1, 0, 2][pile % 3]


input()
piles = list(map(int, input().split()))
nim_sum = 0
for pile in piles:
    nim_sum ^= grundy(pile)
for i, pile in enumerate(piles):
    for part in range(1, (pile + 1) // 2):
        if grundy(part) ^ grundy(pile - part) == nim_sum ^ grundy(pile):
            print(i + 1, part)
            exit()
print("LOSE")
