import csv
import random
import sys
import time
import traceback

mode, *rest = sys.argv[1:]
if mode == "echo":
    print("".join(f"[{word}]" for word in rest))
elif mode == "copy":
    # It is never closed, and only the collector of cycles frees it.
    writers = [csv.writer(open(rest[1], "w"), lineterminator="\n"), lambda: writers]
    writers[0].writerow([open(rest[0]).read().strip()])
    with open(rest[0], "a") as given:
        given.write("more\n")
elif mode == "fail":
    try:
        int("x")
    except ValueError:
        # PyPy has no runner of ours, so there a traceback is the only sign of a crash.
        if sys.implementation.name != "pypy":
            traceback.print_exc()
        sys.exit("ValueError: on purpose")
elif mode == "crash":
    raise type("Mine", (Exception,), {})()
elif mode == "roll":
    random.seed(time.time_ns())
    print(random.randint(0, 10**9))
else:
    first = int(input("First "))
    print("Total:", first + int(input("Second ")))
