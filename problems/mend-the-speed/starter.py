def count_stretches(values, target):
    count = 0
    for start in range(len(values)):
        total = 0
        for end in range(start, len(values)):
            total += values[end]
            if total == target:
                count += 1
    return count
