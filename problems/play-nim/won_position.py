"""The learner moves first, so a test must be a position that the first player wins."""

import sys

nim_sum = 0
for pile in sys.stdin.read().split()[1:]:
    nim_sum ^= int(pile)
if nim_sum == 0:
    sys.exit("the nim-sum is 0, so the first player cannot win")
