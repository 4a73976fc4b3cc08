#include <stdio.h>

int main(void) {
    /* Each scanf reads the next number from your opponent. Print no prompt. */
    long long first;
    if (scanf("%lld", &first) != 1) {
        first = 0;
    }

    /* Print each move in place of the question mark, then read the reply.
       Without fflush your opponent would never see the move. */
    printf("?\n");
    fflush(stdout);
    return 0;
}
