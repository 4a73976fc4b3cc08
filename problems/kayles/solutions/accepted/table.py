def kayles(n: int) -> int:
    grundy: list[int] = []
    for row in range(n + 1):
        reachable = set()
        for standing in (row - 1, row - 2):
            for left in range(standing + 1):
                reachable.add(grundy[left] ^ grundy[standing - left])
        mex = 0
        while mex in reachable:
            mex += 1
        grundy.append(mex)
    return grundy[n]
