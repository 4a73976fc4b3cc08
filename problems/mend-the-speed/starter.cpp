#include <vector>

long long count_stretches(std::vector<long long> values, long long target) {
    long long count = 0;
    for (std::size_t start = 0; start < values.size(); start++) {
        long long total = 0;
        for (std::size_t end = start; end < values.size(); end++) {
            total += values[end];
            if (total == target)
                count++;
        }
    }
    return count;
}
