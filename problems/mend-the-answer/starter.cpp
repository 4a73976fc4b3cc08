#include <vector>

long long longest_rise(std::vector<long long> values) {
    long long longest = 0, length = 1;
    for (std::size_t i = 1; i < values.size(); i++) {
        if (values[i] < values[i - 1]) {
            if (length > longest)
                longest = length;
            length = 0;
        }
        length++;
    }
    return longest;
}
