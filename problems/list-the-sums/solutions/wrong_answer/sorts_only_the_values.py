def subset_sums(values):
    sums = [0]
    for value in sorted(values):
        sums += [total + value for total in sums]
    return sums
