def depth(left):
    return 0 if left == 0 else depth(left - 1)


depth(997)
print(sum(map(int, input().split())))
