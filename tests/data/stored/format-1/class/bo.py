print(abs(sum(map(int, input().split()))))
