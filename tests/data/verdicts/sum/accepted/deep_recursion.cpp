#include <cstdio>

long depth(long left) {
    volatile char frame[128] = {1};
    return left == 0 ? 0 : depth(left - 1) + frame[0];
}

int main() {
    long a, b;
    if (std::scanf("%ld %ld", &a, &b) != 2) return 9;
    std::printf("%ld\n", a + b + depth(200000) - 200000);
}
