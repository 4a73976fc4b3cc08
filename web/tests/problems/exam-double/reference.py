# SECRET-reference
print(2 * int(input()))
