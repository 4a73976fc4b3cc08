from bisect import bisect_left

n, m, target = map(int, input().split())
first = list(map(int, input().split()))
second = sorted(map(int, input().split()))
for i, number in enumerate(first):
    place = bisect_left(second, target - number)
    if place < m and second[place] == target - number:
        print(i + 1, place + 1)
        break
else:
    print("NO")
