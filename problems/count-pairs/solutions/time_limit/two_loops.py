def count_pairs(first, second, budget):
    count = 0
    for a in first:
        for b in second:
            if a + b <= budget:
                count += 1
    return count
