#include <stdbool.h>

bool win(long long n, long long k) {
    bool wins[201] = {true};
    for (int pile = 1; pile <= n; pile++)
        for (int taken = 1; taken <= k && taken <= pile; taken++)
            if (!wins[pile - taken])
                wins[pile] = true;
    return wins[n];
}
