#include <stdio.h>

int main(void) {
    /* Each scanf reads the next number. Print no prompt: all that you print is your answer. */
    long long first;
    if (scanf("%lld", &first) != 1) {
        first = 0;
    }

    /* Work out the answer and print it in place of the question mark. */
    printf("?\n");
    return 0;
}
