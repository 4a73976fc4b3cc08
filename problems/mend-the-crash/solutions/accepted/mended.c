long long trimmed_mean(const long long *scores, int scores_len) {
    long long lowest = 1000000000, highest = 0, total = 0, count = 0;
    for (int i = 0; i < scores_len; i++) {
        lowest = scores[i] < lowest ? scores[i] : lowest;
        highest = scores[i] > highest ? scores[i] : highest;
    }
    for (int i = 0; i < scores_len; i++)
        if (lowest < scores[i] && scores[i] < highest) {
            total += scores[i];
            count++;
        }
    return count == 0 ? -1 : total / count;
}
