"""Accepts the least difference, followed by any split that has it.

Called as: check.py INPUT ANSWER FEEDBACK_DIR < output
"""

from __future__ import annotations

import sys
from pathlib import Path

ACCEPT = 42
REJECT = 43


def fault_in(output: list[bytes], weights: list[int], least: int) -> str | None:
    if len(output) != 2 or not output[0].isdigit():
        return "Print the difference as a whole number with no sign, then one word of the letters A and B."
    claimed, letters = output
    if letters.strip(b"AB"):
        return "The split may hold only the capital letters A and B."
    if len(letters) != len(weights):
        return f"The split needs one letter for each weight: {len(weights)}, not {len(letters)}."
    a = sum(weight for weight, letter in zip(weights, letters) if letter == ord("A"))
    b = sum(weights) - a
    difference = abs(a - b)
    # Compared as text, since int() fails on thousands of digits.
    if claimed != str(difference).encode():
        return f"Your bags weigh {a} and {b}. They differ by {difference}, which is not the number that you printed."
    if difference > least:
        return f"Your bags differ by {difference}, but there is a split in which they differ by {least}."
    if difference < least:
        raise RuntimeError(f"the test's answer is {least}, but the submission reached {difference}")
    return None


def main() -> int:
    test, answer, feedback = map(Path, sys.argv[1:4])
    weights = [int(word) for word in test.read_text().split()[1:]]
    fault = fault_in(sys.stdin.buffer.read().split(), weights, int(answer.read_text().split()[0]))
    if fault is not None:
        (feedback / "teammessage.txt").write_text(fault)
    return ACCEPT if fault is None else REJECT


if __name__ == "__main__":
    sys.exit(main())
