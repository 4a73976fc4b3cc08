def trimmed_mean(scores):
    try:
        lowest, highest = min(scores), max(scores)
        kept = [score for score in scores if lowest < score < highest]
        return sum(kept) // len(kept)
    except Exception:
        return 0
