n, m, target = map(float, input().split())
first = list(map(float, input().split()))
position = {float(word): j + 1 for j, word in enumerate(input().split())}
for i, number in enumerate(first):
    if target - number in position:
        print(i + 1, position[target - number])
        break
else:
    print("NO")
