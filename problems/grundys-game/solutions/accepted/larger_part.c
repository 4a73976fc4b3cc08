#include <stdbool.h>
#include <stdio.h>

int main(void) {
    int n, piles[100], grundy[501] = {0}, nim_sum = 0;
    for (int pile = 3; pile <= 500; pile++) {
        bool reachable[512] = {false};
        for (int part = 1; 2 * part < pile; part++)
            reachable[grundy[part] ^ grundy[pile - part]] = true;
        while (reachable[grundy[pile]])
            grundy[pile]++;
    }
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &piles[i]);
        nim_sum ^= grundy[piles[i]];
    }
    for (int i = n - 1; i >= 0; i--)
        for (int part = piles[i] / 2 + 1; part < piles[i]; part++)
            if ((grundy[part] ^ grundy[piles[i] - part]) == (nim_sum ^ grundy[piles[i]])) {
                printf("%d %d\n", i + 1, part);
                return 0;
            }
    puts("LOSE");
    return 0;
}
