n = int(input())
weights = list(map(int, input().split()))
load = {"A": 0, "B": 0}
letters = [""] * n
for i in sorted(range(n), key=lambda i: -weights[i]):
    letters[i] = min(load, key=load.get)
    load[letters[i]] += weights[i]
print(abs(load["A"] - load["B"]))
print("".join(letters))
