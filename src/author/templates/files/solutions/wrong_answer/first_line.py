import sys

if len(sys.argv) != 3:
    print("usage: shout IN OUT")
    sys.exit(1)
with open(sys.argv[1]) as source, open(sys.argv[2], "w") as target:
    target.write(source.readline().upper())
