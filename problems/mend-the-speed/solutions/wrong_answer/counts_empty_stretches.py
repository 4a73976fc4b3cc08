def count_stretches(values, target):
    times_seen = {0: 1}
    count = 0
    total = 0
    for value in values:
        total += value
        times_seen[total] = times_seen.get(total, 0) + 1
        count += times_seen.get(total - target, 0)
    return count
