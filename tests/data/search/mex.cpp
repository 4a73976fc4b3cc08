#include <vector>
long long mex(std::vector<long long> values) {
    long long n = values.size(), missing = 0;
    std::vector<char> seen(n + 2);
    for (int at = FAULT == 1; at < n; at++)
        if (values[at] <= n) seen[values[at]] = FAULT == 2 ? !seen[values[at]] : 1;
    while (seen[missing]) missing++;
    return missing;
}
