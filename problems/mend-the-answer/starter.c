long long longest_rise(const long long *values, int values_len) {
    long long longest = 0, length = 1;
    for (int i = 1; i < values_len; i++) {
        if (values[i] < values[i - 1]) {
            if (length > longest)
                longest = length;
            length = 0;
        }
        length++;
    }
    return longest;
}
