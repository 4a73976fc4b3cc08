from __future__ import annotations


def longest_rise(values: list[int]) -> int:
    longest = 0
    length = 0
    for i in range(len(values)):
        if i > 0 and values[i] <= values[i - 1]:
            length = 0
        length += 1
        longest = max(longest, length)
    return longest
