#include <stdlib.h>
#include <string.h>

static int compare(const void *a, const void *b) {
    long long x = *(const long long *)a, y = *(const long long *)b;
    return (x > y) - (x < y);
}

static long long *sorted(const long long *prices, int len) {
    long long *copy = memcpy(malloc(len * sizeof *copy), prices, len * sizeof *copy);
    qsort(copy, len, sizeof *copy, compare);
    return copy;
}

long long count_pairs(const long long *first, int first_len, const long long *second, int second_len,
                      long long budget) {
    if (first_len == 0 || second_len == 0)
        return 0;
    long long *left = sorted(first, first_len), *right = sorted(second, second_len), count = 0;
    for (int i = 0, fitting = second_len; i < first_len; i++) {
        while (fitting > 0 && left[i] + right[fitting - 1] > budget)
            fitting--;
        count += fitting;
    }
    free(left);
    free(right);
    return count;
}
