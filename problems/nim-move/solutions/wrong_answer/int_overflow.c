#include <stdio.h>

long long piles[100000];

int main(void) {
    int n, nim_sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &piles[i]);
        nim_sum ^= piles[i];
    }
    for (int i = 0; i < n; i++) {
        if ((piles[i] ^ nim_sum) < piles[i]) {
            printf("%d %lld\n", i + 1, piles[i] - (piles[i] ^ nim_sum));
            return 0;
        }
    }
    puts("LOSE");
    return 0;
}
