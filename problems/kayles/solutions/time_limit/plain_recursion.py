def kayles(n):
    reachable = set()
    for hit in (1, 2):
        for left in range((n - hit) // 2 + 1):
            reachable.add(kayles(n - hit - left) ^ kayles(left))
    mex = 0
    while mex in reachable:
        mex += 1
    return mex
