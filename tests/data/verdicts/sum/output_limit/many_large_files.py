for number in range(100):
    with open(str(number), "wb") as file:
        file.write(bytes(1 << 20))
print(sum(map(int, input().split())))
