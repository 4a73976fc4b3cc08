def win(n):
    return n % 2 == 1
