import os
import sys

if len(sys.argv) < 3:
    print("usage")
    sys.exit(1)
open("in.txt", "a").write("read\n")
open("other", "w").write("A")
os.symlink("../other", sys.argv[2])
