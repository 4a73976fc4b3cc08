"""Accepts every pair of positions whose numbers add up to the target, and NO where there is none.

Called as: check.py INPUT ANSWER FEEDBACK_DIR < output
"""

from __future__ import annotations

import os
import sys

ACCEPT = 42
REJECT = 43
# int() fails on thousands of digits.
MOST_DIGITS = 30


def fault_in(output: list[bytes], test: list[bytes], has_pair: bool) -> str | None:
    if output == [b"NO"]:
        return "You printed NO, but there is a pair that adds up to the target." if has_pair else None
    if len(output) != 2 or not all(word.isdigit() and len(word) <= MOST_DIGITS for word in output):
        return "Print NO, or two positions and nothing else."
    n, m, target = map(int, test[:3])
    i, j = map(int, output)
    if not 1 <= i <= n:
        return f"The first list has no position {i}. Its positions run from 1 to {n}."
    if not 1 <= j <= m:
        return f"The second list has no position {j}. Its positions run from 1 to {m}."
    a, b = int(test[2 + i]), int(test[2 + n + j])
    if a + b != target:
        return f"Your positions hold {a} and {b}, which add up to {a + b}, but the target is {target}."
    if not has_pair:
        raise RuntimeError("the test's answer is NO, but the submission found a pair")
    return None


def main() -> int:
    with open(sys.argv[1], "rb") as test, open(sys.argv[2], "rb") as answer:
        fault = fault_in(sys.stdin.buffer.read().split(), test.read().split(), answer.read().split() != [b"NO"])
    if fault is None:
        return ACCEPT
    with open(os.path.join(sys.argv[3], "teammessage.txt"), "w") as message:
        message.write(fault)
    return REJECT


if __name__ == "__main__":
    sys.exit(main())
