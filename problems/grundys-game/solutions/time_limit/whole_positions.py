def winning_move(piles):
    for i, pile in enumerate(piles):
        for part in range(1, (pile + 1) // 2):
            after = piles[:i] + [part, pile - part] + piles[i + 1 :]
            if not win(tuple(sorted(size for size in after if size > 2))):
                return f"{i + 1} {part}"
    return None


known = {}


def win(piles):
    if piles not in known:
        known[piles] = winning_move(list(piles)) is not None
    return known[piles]


input()
print(winning_move(list(map(int, input().split()))) or "LOSE")
