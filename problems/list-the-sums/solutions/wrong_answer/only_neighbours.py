def subset_sums(values):
    sums = [0]
    for start in range(len(values)):
        for end in range(start + 1, len(values) + 1):
            sums.append(sum(values[start:end]))
    return sorted(sums)
