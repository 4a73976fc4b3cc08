import sys


def depth(n: int) -> int:
    return 0 if n == 0 else depth(n - 1) + 1


mode = int(input())
answer = "wrong" if mode == 1 else "é✓"
while mode == 2:
    pass
if mode == 3:
    hoard = [[n] * (1 << 17) for n in range(1, 400)]
if mode == 4:
    answer = "x" * (5 << 20)
if mode == 5:
    print(1 // (mode - 5))  # crashes here
if mode == 6:
    sys.setrecursionlimit(200_000)
    depth(20_000)
if mode == 7:
    answer = " " * 500_000 + answer
for n in range(300 if mode == 8 else 0):
    garbage = [n] * (1 << 17)
print(answer)
