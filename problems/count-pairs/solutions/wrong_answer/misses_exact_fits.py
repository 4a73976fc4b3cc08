from bisect import bisect_left


def count_pairs(first, second, budget):
    second.sort()
    return sum(bisect_left(second, budget - price) for price in first)
