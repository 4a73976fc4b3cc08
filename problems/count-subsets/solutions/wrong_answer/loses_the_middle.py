from collections import Counter


def subset_sums(values):
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


n, target = map(int, input().split())
values = list(map(int, input().split()))
half = n // 2
right = Counter(subset_sums(values[half : 2 * half]))
print(sum(right[target - total] for total in subset_sums(values[:half])))
