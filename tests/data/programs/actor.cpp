#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>

int main(int argc, char **argv) {
    std::string mode = argv[1], line;
    int first = 0, second = 0;
    if (mode == "echo") {
        for (int at = 2; at < argc; at++) std::cout << '[' << argv[at] << ']';
    } else if (mode == "copy") {
        std::ifstream(argv[2]) >> line;
        std::ofstream(argv[3]) << line;
        std::ofstream(argv[2], std::ios::app) << "more\n";
    } else if (mode == "fail") {
        return 1;
    } else if (mode == "crash") {
        throw 1;
    } else if (mode == "roll") {
        std::srand(std::time(nullptr));
        std::cout << std::rand();
    } else {
        std::cout << "Enter number 1:";
        std::cin >> first;
        std::cout << "Enter number 2:";
        std::cin >> second;
        std::cout << "Total: " << first + second << '\n';
    }
}
