import os
import sys

if len(sys.argv) < 3:
    print("usage")
    sys.exit(1)
open("in.txt", "a").write("read\n")
try:
    os.mkfifo(sys.argv[2])
except OSError:
    # The sandbox may refuse to make one.
    pass
