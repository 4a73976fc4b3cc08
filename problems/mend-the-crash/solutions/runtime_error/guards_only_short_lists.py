def trimmed_mean(scores):
    if len(scores) < 3:
        return -1
    lowest, highest = min(scores), max(scores)
    kept = [score for score in scores if lowest < score < highest]
    return sum(kept) // len(kept)
