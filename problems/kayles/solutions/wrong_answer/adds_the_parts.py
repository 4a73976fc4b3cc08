def kayles(n):
    grundy = []
    for row in range(n + 1):
        reachable = {grundy[left] + grundy[row - hit - left] for hit in (1, 2) for left in range(row - hit + 1)}
        mex = 0
        while mex in reachable:
            mex += 1
        grundy.append(mex)
    return grundy[n]
