#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <sys/wait.h>

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    volatile char *block = malloc(40 << 20);
    for (long at = 0; at < 40 << 20; at += 1024) block[at] = 1;
    for (int child = 0; child < 3; child++)
        if (fork() == 0) _exit(usleep(100000));
    while (wait(NULL) > 0) {}
    printf("%ld\n", a + b);
    return 0;
}
