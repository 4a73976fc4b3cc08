#include <stdbool.h>

bool win(long long n) {
    bool wins[201] = {false, true};
    for (int pile = 2; pile <= n; pile++)
        wins[pile] = !wins[pile - 1] || !wins[pile - 2];
    return wins[n];
}
