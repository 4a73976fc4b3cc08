def count_stretches(values, target):
    seen = {0}
    count = 0
    total = 0
    for value in values:
        total += value
        if total - target in seen:
            count += 1
        seen.add(total)
    return count
