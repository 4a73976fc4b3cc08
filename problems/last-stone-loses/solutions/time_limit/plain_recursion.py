def win(n, k):
    if n == 0:
        return True
    for taken in range(1, min(n, k) + 1):
        if not win(n - taken, k):
            return True
    return False
