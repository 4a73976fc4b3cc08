#include <stdio.h>

static int piles[20000], grundy[10001];

int main(void) {
    int n, k, moves[10], nim_sum = 0, winning = 0;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++)
        scanf("%d", &piles[i]);
    for (int j = 0; j < k; j++)
        scanf("%d", &moves[j]);
    for (int pile = 0; pile <= 10000; pile++) {
        /* With k moves no Grundy number passes k, so a bit for each is enough. */
        unsigned reachable = 0;
        for (int j = 0; j < k; j++)
            if (moves[j] <= pile)
                reachable |= 1u << grundy[pile - moves[j]];
        while (reachable >> grundy[pile] & 1)
            grundy[pile]++;
    }
    for (int i = 0; i < n; i++)
        nim_sum ^= grundy[piles[i]];
    for (int i = 0; i < n; i++)
        for (int j = 0; j < k; j++)
            if (moves[j] <= piles[i] && grundy[piles[i] - moves[j]] == (nim_sum ^ grundy[piles[i]]))
                winning++;
    printf("%d\n", winning);
    return 0;
}
