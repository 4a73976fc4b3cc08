from math import isqrt

input()
for pile in map(int, input().split()):
    turns = 0
    while pile > 0:
        pile -= isqrt(pile) ** 2
        turns += 1
    print("First" if turns % 2 == 1 else "Second")
