"""Accepts every winning split, and LOSE where there is none.

Called as: check.py INPUT ANSWER FEEDBACK_DIR < output
"""

from __future__ import annotations

import re
import sys
from pathlib import Path

ACCEPT = 42
REJECT = 43


def grundy_numbers(largest: int) -> list[int]:
    grundy: list[int] = []
    for pile in range(largest + 1):
        reachable = {grundy[part] ^ grundy[pile - part] for part in range(1, (pile + 1) // 2)}
        grundy.append(next(mex for mex in range(pile + 1) if mex not in reachable))
    return grundy


def fault_in(output: bytes, piles: list[int]) -> str | None:
    grundy = grundy_numbers(max(piles))
    nim_sum = 0
    for pile in piles:
        nim_sum ^= grundy[pile]

    if output == b"LOSE":
        return "You printed LOSE, but this position has a winning move." if nim_sum else None
    # A pattern, since int() alone takes "1_0" and fails on thousands of digits.
    move = re.fullmatch(rb"([-+]?\d{1,30})\s+([-+]?\d{1,30})", output)
    if move is None:
        return "Print LOSE, or two whole numbers: the pile and the size of one part."
    number, part = int(move[1]), int(move[2])
    if not 1 <= number <= len(piles):
        return f"There is no pile {number}. Piles are numbered from 1 to {len(piles)}."
    pile = piles[number - 1]
    if not 0 < part < pile:
        return f"Pile {number} holds {pile}, so it has no part of size {part}. Neither part may be empty."
    if 2 * part == pile:
        return f"The two parts must differ in size, but both hold {part}."
    if nim_sum == 0:
        return "Your move is legal, but every move loses here, so the answer is LOSE."
    if grundy[part] ^ grundy[pile - part] != grundy[pile] ^ nim_sum:
        return "Your move is legal, but the opponent can win after it."
    return None


def main() -> int:
    piles = [int(word) for word in Path(sys.argv[1]).read_text().split()[1:]]
    fault = fault_in(sys.stdin.buffer.read().strip(), piles)
    if fault is None:
        return ACCEPT
    Path(sys.argv[3], "teammessage.txt").write_text(fault)
    return REJECT


if __name__ == "__main__":
    sys.exit(main())
