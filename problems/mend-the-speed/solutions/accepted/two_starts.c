long long count_stretches(const long long *values, int values_len, long long target) {
    /* The stretches that end here and have the right sum start from `first` up to, but not at, `past`. */
    int first = 0, past = 0;
    long long from_first = 0, from_past = 0, count = 0;
    for (int end = 0; end < values_len; end++) {
        from_first += values[end];
        from_past += values[end];
        while (first <= end && from_first > target)
            from_first -= values[first++];
        while (past <= end && from_past >= target)
            from_past -= values[past++];
        count += past - first;
    }
    return count;
}
