n, k = map(int, input().split())
moves = list(map(int, input().split()))
losing = []
for pile in range(n + 1):
    if not any(pile - move in losing for move in moves):
        losing.append(pile)
print("Second" if n in losing else "First")
