def count_pairs(first, second, budget):
    second.sort()
    count = 0
    fitting = len(second)
    for price in first:
        while fitting > 0 and price + second[fitting - 1] > budget:
            fitting -= 1
        count += fitting
    return count
