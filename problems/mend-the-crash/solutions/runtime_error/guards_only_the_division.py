def trimmed_mean(scores):
    lowest, highest = min(scores), max(scores)
    kept = [score for score in scores if lowest < score < highest]
    return sum(kept) // len(kept) if kept else -1
