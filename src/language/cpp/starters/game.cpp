#include <bits/stdc++.h>

int main() {
    // Each >> reads the next number from your opponent. Print no prompt.
    long long first = 0;
    std::cin >> first;

    // Print each move in place of the question mark, then read the reply.
    // std::endl sends the line at once, so that your opponent sees it.
    std::cout << "?" << std::endl;
}
