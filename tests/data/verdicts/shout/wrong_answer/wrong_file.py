import os
import sys

if len(sys.argv) < 3:
    print("usage")
    sys.exit(1)
open("in.txt", "a").write("read\n")
open(sys.argv[2], "w").write("a")
