from functools import cache

n, k = map(int, input().split())
moves = list(map(int, input().split()))


@cache
def win(pile):
    for move in moves:
        if move <= pile and not win(pile - move):
            return True
    return False


print("First" if win(n) else "Second")
