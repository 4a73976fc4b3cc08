#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *volatile kept;

long long depth(long long n) {
    volatile long long here = n;
    return n == 0 ? 0 : depth(n - 1) + here;
}

char *filled(size_t size) {
    kept = malloc(size + 1);
    memset(kept, 'x', size);
    kept[size] = 0;
    return kept;
}

char *act(long long mode) {
    if (mode == 1) return "wrong";
    while (mode == 2) kept = 0;
    for (int mib = 0; mode == 3 && mib < 400; mib++) filled(1 << 20);
    if (mode == 4) return filled(5 << 20);
    if (mode == 5) *kept = 1; /* crashes here */
    if (mode == 6) depth(200000);
    if (mode == 8) exit(0);
    if (mode == 9) filled(48 << 20);
    fputs("debug\n", stderr);
    return "é✓";
}

int main(void) {
    long long mode;
    if (scanf("%lld", &mode) == 1) puts(act(mode));
}
