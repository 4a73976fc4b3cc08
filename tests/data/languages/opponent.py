"""Tells the submission its test's mode, and accepts one right line."""

import sys

with open(sys.argv[1], encoding="utf-8") as test:
    print(test.read().strip(), flush=True)
sys.exit(42 if sys.stdin.readline().strip() == "é✓" else 43)
