input()
nim_sum = 0
for pile in map(int, input().split()):
    nim_sum ^= pile
print("First" if nim_sum != 0 else "Second")
