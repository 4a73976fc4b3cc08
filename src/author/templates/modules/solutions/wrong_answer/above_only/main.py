from prices import discount

total = int(input())
print(total - discount(total))
