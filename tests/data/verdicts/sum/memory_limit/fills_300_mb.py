block = [0] * 40_000_000
print(sum(map(int, input().split())))
