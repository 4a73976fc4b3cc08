import sys

# The words after the program's name. Open a file by its name alone: open("in.txt")
arguments = sys.argv[1:]

# To end with exit status 1: sys.exit(1)
print("?", arguments)
