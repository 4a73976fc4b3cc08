long long trimmed_mean(const long long *scores, int scores_len) {
    long long lowest = 1000000000, highest = 0, total = 0, count = 0;
    for (int i = 0; i < scores_len; i++) {
        if (scores[i] < lowest)
            lowest = scores[i];
        if (scores[i] > highest)
            highest = scores[i];
    }
    for (int i = 0; i < scores_len; i++) {
        if (lowest < scores[i] && scores[i] < highest) {
            total += scores[i];
            count++;
        }
    }
    return total / count;
}
