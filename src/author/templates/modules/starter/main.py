from prices import discount

total = int(input())
print(discount(total))
