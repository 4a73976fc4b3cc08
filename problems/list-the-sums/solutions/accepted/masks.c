#include <stdlib.h>

static int compare(const void *a, const void *b) {
    long long x = *(const long long *)a, y = *(const long long *)b;
    return (x > y) - (x < y);
}

long long *subset_sums(const long long *values, int values_len, int *result_len) {
    *result_len = 1 << values_len;
    long long *sums = calloc(*result_len, sizeof *sums);
    for (int mask = 0; mask < *result_len; mask++)
        for (int i = 0; i < values_len; i++)
            if (mask >> i & 1)
                sums[mask] += values[i];
    qsort(sums, *result_len, sizeof *sums, compare);
    return sums;
}
