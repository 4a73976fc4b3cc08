long long count_stretches(const long long *values, int values_len, long long target) {
    long long count = 0;
    for (int start = 0; start < values_len; start++) {
        long long total = 0;
        for (int end = start; end < values_len && total <= target; end++) {
            total += values[end];
            count += total == target;
        }
    }
    return count;
}
