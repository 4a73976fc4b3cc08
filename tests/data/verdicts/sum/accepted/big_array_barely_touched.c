#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
static volatile long table[100000000];

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    for (long at = 0; at < 100000000; at += 1000000) table[at] = a;
    printf("%ld\n", table[1000000] + b);
    return 0;
}
