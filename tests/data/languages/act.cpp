#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
#define int long long

std::vector<std::string> hoard;
volatile int spins;

int depth(int n) {
    volatile int here = n;
    return n == 0 ? 0 : depth(n - 1) + here;
}

std::string act(const int &mode) {
    if (mode == 1) return "wrong";
    while (mode == 2) spins = 1;
    while (mode == 3 && hoard.size() < 400) hoard.emplace_back(1 << 20, 'x');
    if (mode == 4) return std::string(5 << 20, 'x');
    if (mode == 5) return hoard.at(mode);  // crashes here
    if (mode == 6) depth(200000);
    if (mode == 8) std::exit(0);
    if (mode == 9) hoard.emplace_back(48 << 20, 'x');
    if (mode == 10) hoard.emplace_back(1LL << 50, 'x');
    std::cerr << "debug\n";
    return "é✓";
}

signed main() {
    int mode;
    std::cin >> mode;
    std::cout << act(mode) << std::endl;
}
