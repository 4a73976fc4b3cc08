#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
    char line[99];
    int first = 0, second = 0;
    if (!strcmp(argv[1], "echo")) {
        for (int at = 2; at < argc; at++) printf("[%s]", argv[at]);
    } else if (!strcmp(argv[1], "copy")) {
        fputs(fgets(line, sizeof line, fopen(argv[2], "r")), fopen(argv[3], "w"));
        fputs("more\n", fopen(argv[2], "a"));
    } else if (!strcmp(argv[1], "fail")) {
        return 1;
    } else if (!strcmp(argv[1], "crash")) {
        abort();
    } else if (!strcmp(argv[1], "roll")) {
        srand(time(0));
        printf("%d\n", rand());
    } else {
        printf("First ");
        first = scanf("%d", &first) == 1 ? first : 0;
        printf("Second ");
        second = scanf("%d", &second) == 1 ? second : 0;
        printf("Total: %d\n", first + second);
    }
}
