def best(i, lead, letters):
    if i == n:
        return abs(lead), letters
    return min(best(i + 1, lead + weights[i], letters + "A"), best(i + 1, lead - weights[i], letters + "B"))


n = int(input())
weights = list(map(int, input().split()))
print(*best(0, 0, ""), sep="\n")
