def win(n):
    if n == 0:
        return False
    if n == 1:
        return True
    return not win(n - 1) or not win(n - 2)
