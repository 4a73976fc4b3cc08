input()
total = 0
for at, pile in enumerate(map(int, input().split())):
    total = total | pile if FAULT == 1 else total if FAULT == 2 and at == 2 else total ^ pile
print("First" if total else "Second")
