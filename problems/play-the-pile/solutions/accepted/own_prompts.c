#include <stdio.h>

static int ask(const char *prompt) {
    int number = 1;
    printf("%s", prompt);
    return scanf("%d", &number) == 1 ? number : 1;
}

int main(void) {
    int stones = ask("How large is the pile: ");
    while (stones > 0) {
        int mine = stones % 3 == 2 ? 2 : 1;
        stones -= mine;
        printf("I take %d, leaving %d\n", mine, stones);
        if (stones == 0) {
            puts("I win");
            return 0;
        }
        int theirs;
        while ((theirs = ask("Take 1 or 2: ")) < 1 || theirs > 2) {
            puts("Not allowed");
        }
        stones -= theirs;
    }
    puts("You win");
    return 0;
}
