#include <stdio.h>
#include <stdlib.h>

typedef struct {
    long long lead; /* How much heavier bag A is than bag B. */
    long long in_a;
} Split;

static int compare(const void *a, const void *b) {
    long long x = ((const Split *)a)->lead, y = ((const Split *)b)->lead;
    return (x > y) - (x < y);
}

/* Reads the weights from `start` up to `end`, sorts their splits, and returns how many there are. */
static int read_splits(Split *splits, int start, int end) {
    int len = 1;
    for (int bit = start; bit < end; bit++, len *= 2) {
        long long weight;
        scanf("%lld", &weight);
        for (int i = 0; i < len; i++) {
            splits[len + i] = (Split){splits[i].lead + weight, splits[i].in_a | 1LL << bit};
            splits[i].lead -= weight;
        }
    }
    qsort(splits, len, sizeof *splits, compare);
    return len;
}

int main(void) {
    static Split left[1 << 17], right[1 << 17];
    int n;
    scanf("%d", &n);
    int left_len = read_splits(left, 0, n / 2);
    int right_len = read_splits(right, n / 2, n);
    Split best = {left[0].lead + right[0].lead, 0};
    for (int i = 0, j = right_len - 1; i < left_len && j >= 0;) {
        long long lead = left[i].lead + right[j].lead;
        if (llabs(lead) < llabs(best.lead))
            best = (Split){lead, left[i].in_a | right[j].in_a};
        if (lead < 0)
            i++;
        else
            j--;
    }
    printf("%lld\n", llabs(best.lead));
    for (int bit = 0; bit < n; bit++)
        putchar(best.in_a >> bit & 1 ? 'A' : 'B');
    puts("");
    return 0;
}
