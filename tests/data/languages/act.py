import sys


def depth(n):
    return 0 if n == 0 else depth(n - 1) + 1


def act(mode):
    if mode == 1:
        return "wrong"
    while mode == 2:
        pass
    hoard = []
    while mode == 3 and len(hoard) < 400:
        hoard.append(b"x" * (1 << 20))
    if mode == 4:
        return "x" * (5 << 20)
    if mode == 5:
        return [][mode]  # crashes here
    if mode == 6:
        sys.setrecursionlimit(200_000)
        depth(10_000)
    if mode == 7:
        depth(-1)
    if mode == 8:
        sys.exit(0)
    if mode == 9:
        b"x" * (48 << 20)
    print("debug", file=sys.stderr)
    return "é✓"


if __name__ == "__main__":
    print(act(int(input())), flush=True)
