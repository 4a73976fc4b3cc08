#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <signal.h>
#include <time.h>

static void burn(void) {
    while (clock() < CLOCKS_PER_SEC / 5) {}
}

int main(void) {
    long a, b;
    if (scanf("%ld %ld", &a, &b) != 2) return 9;
    int done[2];
    char byte;
    signal(SIGCHLD, SIG_IGN);
    for (int child = 0; child < 3; child++) {
        if (pipe(done)) return 9;
        if (fork() == 0) {
            burn();
            _exit(0);
        }
        close(done[1]);
        if (read(done[0], &byte, 1)) return 9;
    }
    printf("%ld\n", a + b);
    return 0;
}
