def trimmed_mean(scores):
    lowest = min(scores)
    highest = max(scores)
    total = 0
    count = 0
    for score in scores:
        if lowest < score < highest:
            total += score
            count += 1
    return total // count
