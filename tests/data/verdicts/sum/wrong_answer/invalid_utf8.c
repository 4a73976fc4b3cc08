#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    printf("%ld\xff\n", a + b);
    return 0;
}
