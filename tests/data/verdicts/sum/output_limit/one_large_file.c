#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    static char block[1 << 20];
    FILE *file = fopen("large", "w");
    for (int count = 0; count < 100; count++) fwrite(block, 1, sizeof block, file);
    printf("%ld\n", a + b);
    return 0;
}
