from clock import Clock

clock = Clock()
for _ in range(int(input())):
    clock.tick()
print(clock.hour)
