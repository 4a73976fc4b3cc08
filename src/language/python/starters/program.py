# Each input() reads one line. Give it no prompt: all that you print is your answer.
first_line = input().split()

# For a line of numbers: numbers = [int(word) for word in input().split()]
# Work out the answer and print it in place of the question mark.
print("?")
