long long count_stretches(const long long *values, int values_len, long long target) {
    long long count = 0;
    for (int start = 0; start < values_len; start++) {
        long long total = 0;
        for (int end = start; end < values_len; end++) {
            total += values[end];
            if (total == target)
                count++;
        }
    }
    return count;
}
