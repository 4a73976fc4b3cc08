long long longest_rise(const long long *values, int values_len) {
    long long longest = 0, length = 0;
    for (int i = 0; i < values_len; i++) {
        length = i > 0 && values[i] > values[i - 1] ? length + 1 : 1;
        if (length > longest)
            longest = length;
    }
    return longest;
}
