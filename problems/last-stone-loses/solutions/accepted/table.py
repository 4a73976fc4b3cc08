def win(n: int, k: int) -> bool:
    # With no stone left, the other player has just taken the last one and lost.
    wins = [True]
    for pile in range(1, n + 1):
        wins.append(any(not wins[pile - taken] for taken in range(1, min(k, pile) + 1)))
    return wins[n]
