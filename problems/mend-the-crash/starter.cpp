#include <vector>

long long trimmed_mean(std::vector<long long> scores) {
    long long lowest = scores.at(0), highest = scores.at(0), total = 0, count = 0;
    for (long long score : scores) {
        if (score < lowest)
            lowest = score;
        if (score > highest)
            highest = score;
    }
    for (long long score : scores) {
        if (lowest < score && score < highest) {
            total += score;
            count++;
        }
    }
    return total / count;
}
