#include <stdbool.h>
#include <stdio.h>

enum { LARGEST = 20000 };
static bool wins[LARGEST + 1];

int main(void) {
    for (int pile = 0; pile <= LARGEST; pile++)
        if (!wins[pile])
            for (int root = 1; pile + root * root <= LARGEST; root++)
                wins[pile + root * root] = true;
    int games, pile;
    scanf("%d", &games);
    while (games-- > 0) {
        scanf("%d", &pile);
        puts(wins[pile] ? "First" : "Second");
    }
    return 0;
}
