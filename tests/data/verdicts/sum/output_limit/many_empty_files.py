for number in range(6000):
    open(str(number), "w").close()
print(sum(map(int, input().split())))
