input()
total = sum(map(int, input().split()))
print("First" if total % 2 == 1 else "Second")
