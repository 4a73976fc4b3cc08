#include <stdio.h>

int main(int argc, char *argv[]) {
    /* The arguments are argv[1] up to argv[argc - 1]. Open a file by its name alone: fopen("in.txt", "r") */
    printf("? %s\n", argc > 1 ? argv[1] : "");

    /* This is the exit status. */
    return 0;
}
