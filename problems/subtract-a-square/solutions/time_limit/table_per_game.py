def win(n):
    wins = [False] * (n + 1)
    for pile in range(1, n + 1):
        root = 1
        while root * root <= pile and not wins[pile]:
            wins[pile] = not wins[pile - root * root]
            root += 1
    return wins[n]


input()
for n in map(int, input().split()):
    print("First" if win(n) else "Second")
