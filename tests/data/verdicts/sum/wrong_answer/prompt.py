print(sum(map(int, input("Side 2: ").split())))
