from functools import cache


@cache
def win(piles):
    for i, pile in enumerate(piles):
        for left in range(pile):
            if not win(tuple(sorted(piles[:i] + (left,) + piles[i + 1 :]))):
                return True
    return False


input()
print("First" if win(tuple(map(int, input().split()))) else "Second")
