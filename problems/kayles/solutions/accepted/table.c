#include <stdbool.h>

long long kayles(long long n) {
    int grundy[501] = {0};
    for (int row = 1; row <= n; row++) {
        bool reachable[1024] = {false};
        for (int hit = 1; hit <= 2; hit++)
            for (int left = 0; left + hit <= row; left++)
                reachable[grundy[left] ^ grundy[row - hit - left]] = true;
        while (reachable[grundy[row]])
            grundy[row]++;
    }
    return grundy[n];
}
