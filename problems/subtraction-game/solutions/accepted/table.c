#include <stdbool.h>
#include <stdio.h>

static bool wins[100001];

int main(void) {
    int n, k, moves[20];
    scanf("%d %d", &n, &k);
    for (int i = 0; i < k; i++)
        scanf("%d", &moves[i]);
    for (int pile = 1; pile <= n; pile++)
        for (int i = 0; i < k; i++)
            if (moves[i] <= pile && !wins[pile - moves[i]])
                wins[pile] = true;
    puts(wins[n] ? "First" : "Second");
    return 0;
}
