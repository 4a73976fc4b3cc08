from __future__ import annotations

from itertools import combinations

n = int(input())
# A weight is positive in one bag and negative in the other.
weights: list[int] = []
for weight in sorted(map(int, input().split()), reverse=True):
    weights.append(-weight if sum(weights) > 0 else weight)

improved = True
while improved:
    improved = False
    for count in range(1, 5):
        for moved in combinations(range(n), count):
            after = [-w if i in moved else w for i, w in enumerate(weights)]
            if abs(sum(after)) < abs(sum(weights)):
                weights = after
                improved = True
print(abs(sum(weights)))
