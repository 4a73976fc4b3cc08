#include <bits/stdc++.h>

int main() {
    // Each >> reads the next number. Print no prompt: all that you print is your answer.
    long long first = 0;
    std::cin >> first;

    // Work out the answer and print it in place of the question mark.
    std::cout << "?" << '\n';
}
