print(sum(map(int, input().split())))
exit("no")
