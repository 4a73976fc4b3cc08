import os
import sys

if len(sys.argv) < 3:
    print("usage")
    sys.exit(1)
open("in.txt", "a").write("read\n")
open("loud.txt", "w").write("A")
os.rmdir("out")
os.symlink(".", "out")
