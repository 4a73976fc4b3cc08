def win(n, k):
    wins = [True] + [False] * n
    for pile in range(1, n + 1):
        for taken in range(1, k):
            if taken <= pile and not wins[pile - taken]:
                wins[pile] = True
    return wins[n]
