first = int(input("From? "))
last = int(input("To? "))
print("Total:", sum(range(first, last + 1)))
