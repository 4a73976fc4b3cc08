#include <stdio.h>

int main(void) {
    long a, b;
    if (fscanf(fopen("/dev/stdin", "r"), "%ld %ld", &a, &b) != 2) return 9;
    fprintf(fopen("/dev/stdout", "w"), "%ld\n", a + b);
    return 0;
}
