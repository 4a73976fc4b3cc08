#include <stdio.h>

int main(void) {
    int n;
    scanf("%d", &n);
    int pin = (n + 1) / 2, count = 2 - n % 2;
    printf("%d %d\n", pin, count);
    fflush(stdout);
    for (int standing = n - count; standing > 0; standing -= 2 * count) {
        scanf("%d %d", &pin, &count);
        printf("%d %d\n", n + 2 - pin - count, count);
        fflush(stdout);
    }
    return 0;
}
