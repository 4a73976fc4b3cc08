#include <iostream>
int main() {
    long long n, pile, total = 0;
    std::cin >> n;
    for (int at = 0; at < n; at++) {
        std::cin >> pile;
        total = FAULT == 1 ? total | pile : FAULT == 2 && at == 2 ? total : total ^ pile;
    }
    std::cout << (total ? "First" : "Second") << "\n";
}
