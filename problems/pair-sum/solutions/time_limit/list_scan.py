n, m, target = map(int, input().split())
first = list(map(int, input().split()))
second = list(map(int, input().split()))
for i, number in enumerate(first):
    if target - number in second:
        print(i + 1, second.index(target - number) + 1)
        break
else:
    print("NO")
