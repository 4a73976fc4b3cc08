def longest_rise(values):
    longest = 0
    length = 1
    for i in range(1, len(values)):
        if values[i] < values[i - 1]:
            longest = max(longest, length)
            length = 0
        length += 1
    return longest
