def subset_sums(values):
    sums = [0]
    for value in values:
        sums += [total + value for total in sums]
    return sums


n, target = map(int, input().split())
values = list(map(int, input().split()))
right = set(subset_sums(values[n // 2 :]))
print(sum(target - total in right for total in subset_sums(values[: n // 2])))
