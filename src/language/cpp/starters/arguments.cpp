#include <bits/stdc++.h>

int main(int argc, char *argv[]) {
    // The words after the program's name. Open a file by its name alone: std::ifstream file("in.txt");
    std::vector<std::string> arguments(argv + 1, argv + argc);
    std::cout << "? " << arguments.size() << '\n';

    // This is the exit status.
    return 0;
}
