import sys

print("debugging\n" * 300000, file=sys.stderr)
print(sum(map(int, input().split())))
