n = int(input())
piles = list(map(int, input().split()))
for i in range(n):
    others = 0
    for j in range(n):
        if j != i:
            others ^= piles[j]
    if others < piles[i]:
        print(i + 1, piles[i] - others)
        break
else:
    print("LOSE")
