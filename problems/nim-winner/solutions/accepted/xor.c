#include <stdio.h>

int main(void) {
    int n;
    long long pile, nim_sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%lld", &pile);
        nim_sum ^= pile;
    }
    puts(nim_sum != 0 ? "First" : "Second");
    return 0;
}
