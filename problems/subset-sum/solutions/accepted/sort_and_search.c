#include <stdio.h>
#include <stdlib.h>

typedef struct {
    long long sum, mask;
} Subset;

static int compare(const void *a, const void *b) {
    long long x = ((const Subset *)a)->sum, y = ((const Subset *)b)->sum;
    return (x > y) - (x < y);
}

/* Reads the values from `start` up to `end`, and returns how many subsets they have. */
static int read_subsets(Subset *subsets, int start, int end) {
    int len = 1;
    for (int bit = start; bit < end; bit++, len *= 2) {
        long long value;
        scanf("%lld", &value);
        for (int i = 0; i < len; i++)
            subsets[len + i] = (Subset){subsets[i].sum + value, subsets[i].mask | 1LL << bit};
    }
    return len;
}

int main(void) {
    static Subset left[1 << 18], right[1 << 18];
    int n;
    long long target;
    scanf("%d %lld", &n, &target);
    int left_len = read_subsets(left, 0, n / 2);
    int right_len = read_subsets(right, n / 2, n);
    qsort(right, right_len, sizeof *right, compare);
    for (int i = 0; i < left_len; i++) {
        Subset missing = {target - left[i].sum, 0};
        const Subset *found = bsearch(&missing, right, right_len, sizeof *right, compare);
        if (found) {
            long long mask = left[i].mask | found->mask;
            printf("YES\n%d\n", __builtin_popcountll(mask));
            for (int bit = n - 1; bit >= 0; bit--)
                if (mask >> bit & 1)
                    printf("%d ", bit + 1);
            puts("");
            return 0;
        }
    }
    puts("NO");
    return 0;
}
