input()
for pile in map(int, input().split()):
    # The losing piles begin 0, 2, 5, 7, 10, 12, 15, 17, 20, 22.
    print("Second" if pile % 5 in (0, 2) else "First")
