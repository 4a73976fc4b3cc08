#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    volatile char *block = malloc(300 << 20);
    for (long at = 0; at < 300 << 20; at += 1024) block[at] = 1;
    printf("%ld\n", a + b);
    return 0;
}
