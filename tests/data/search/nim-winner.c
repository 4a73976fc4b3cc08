#include <stdio.h>
int main(void) {
    long long n, pile, total = 0;
    scanf("%lld", &n);
    for (int at = 0; at < n; at++) {
        scanf("%lld", &pile);
        total = FAULT == 1 ? total | pile : FAULT == 2 && at == 2 ? total : total ^ pile;
    }
    puts(total ? "First" : "Second");
}
