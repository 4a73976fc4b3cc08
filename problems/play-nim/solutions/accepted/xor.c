#include <stdio.h>

int main(void) {
    int n, piles[10], stones = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%d", &piles[i]);
        stones += piles[i];
    }
    for (int my_turn = 1; stones > 0; my_turn = !my_turn) {
        int number = n, taken, nim_sum = 0;
        if (my_turn) {
            for (int i = 0; i < n; i++)
                nim_sum ^= piles[i];
            while ((piles[number - 1] ^ nim_sum) > piles[number - 1])
                number--;
            taken = piles[number - 1] - (piles[number - 1] ^ nim_sum);
            printf("%d %d\n", number, taken);
            fflush(stdout);
        } else {
            scanf("%d %d", &number, &taken);
        }
        piles[number - 1] -= taken;
        stones -= taken;
    }
    return 0;
}
