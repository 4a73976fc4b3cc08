a, b = map(int, input().split())
losing = []
rows: set[int] = set()
columns: set[int] = set()
diagonals: set[int] = set()
for x in range(a + 1):
    for y in range(b + 1):
        if x not in rows and y not in columns and x - y not in diagonals:
            losing.append((x, y))
            rows.add(x)
            columns.add(y)
            diagonals.add(x - y)

if (a, b) in losing:
    print("LOSE")
else:
    for x, y in losing:
        if x == a or y == b or x - y == a - b:
            print(a - x, b - y)
            break
