#include <stdio.h>
#include <stdlib.h>

static int compare(const void *a, const void *b) {
    long long x = *(const long long *)a, y = *(const long long *)b;
    return (x > y) - (x < y);
}

/* Reads some values, and returns how many sums their subsets have. */
static int read_sums(long long *sums, int values) {
    int len = 1;
    for (long long value; values-- > 0 && scanf("%lld", &value) == 1; len *= 2)
        for (int i = 0; i < len; i++)
            sums[len + i] = sums[i] + value;
    return len;
}

static int count_below(const long long *sorted, int len, long long bound) {
    int low = 0, high = len;
    while (low < high) {
        int middle = (low + high) / 2;
        if (sorted[middle] < bound)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int main(void) {
    static long long left[1 << 17], right[1 << 17];
    int n;
    long long target, count = 0;
    scanf("%d %lld", &n, &target);
    int left_len = read_sums(left, n / 2);
    int right_len = read_sums(right, n - n / 2);
    qsort(right, right_len, sizeof *right, compare);
    for (int i = 0; i < left_len; i++) {
        long long missing = target - left[i];
        count += count_below(right, right_len, missing + 1) - count_below(right, right_len, missing);
    }
    printf("%lld\n", count);
    return 0;
}
