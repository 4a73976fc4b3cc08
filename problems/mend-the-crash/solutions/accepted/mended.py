from __future__ import annotations


def trimmed_mean(scores: list[int]) -> int:
    lowest = min(scores, default=0)
    highest = max(scores, default=0)
    kept = [score for score in scores if lowest < score < highest]
    if not kept:
        return -1
    return sum(kept) // len(kept)
