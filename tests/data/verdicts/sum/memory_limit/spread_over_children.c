#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    for (int child = 0; child < 4; child++)
        if (fork() == 0) {
            volatile char *block = malloc(30 << 20);
            for (long at = 0; at < 30 << 20; at += 1024) block[at] = 1;
            _exit(sleep(20));
        }
    sleep(20);
    printf("%ld\n", a + b);
    return 0;
}
