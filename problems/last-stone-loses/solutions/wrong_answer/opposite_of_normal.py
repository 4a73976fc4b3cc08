def win(n, k):
    normal_win = n % (k + 1) != 0
    return not normal_win
