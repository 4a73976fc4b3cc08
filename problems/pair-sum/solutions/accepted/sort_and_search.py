from bisect import bisect_left

n, m, target = map(int, input().split())
first = list(map(int, input().split()))
second = list(map(int, input().split()))

ordered = sorted(second)
for i, number in enumerate(first):
    place = bisect_left(ordered, target - number)
    if place < m and ordered[place] == target - number:
        print(i + 1, second.index(target - number) + 1)
        break
else:
    print("NO")
