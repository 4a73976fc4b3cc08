#include <stdio.h>

static long long piles[100000];

int main(void) {
    int n;
    long long nim_sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &piles[i]);
        nim_sum ^= piles[i];
    }
    for (int i = n - 1; i >= 0; i--) {
        long long left = piles[i] ^ nim_sum;
        if (left < piles[i]) {
            printf("%d %lld\n", i + 1, piles[i] - left);
            return 0;
        }
    }
    puts("LOSE");
    return 0;
}
