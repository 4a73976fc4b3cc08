#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <math.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    printf("%.0f\n", cbrt(pow(a + b, 3)));
    return 0;
}
