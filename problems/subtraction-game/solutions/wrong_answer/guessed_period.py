n, k = map(int, input().split())
moves = list(map(int, input().split()))
if n % (min(moves) + max(moves)) < min(moves):
    print("Second")
else:
    print("First")
