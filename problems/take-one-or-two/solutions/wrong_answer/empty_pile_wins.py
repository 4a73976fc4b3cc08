def win(n):
    if n <= 2:
        return True
    return n % 3 != 0
