# Each input() reads one line from your opponent. Give it no prompt.
first_line = input().split()

# Print each move in place of the question mark, then read the reply with input().
# Without flush=True your opponent would never see the move.
print("?", flush=True)
