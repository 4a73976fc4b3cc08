long long fewest_coins(const long long *coins, int coins_len, long long amount) {
    long long fewest = -1;
    for (int mask = 0; mask < 1 << coins_len; mask++) {
        long long sum = 0, count = 0;
        for (int i = 0; i < coins_len; i++)
            if (mask >> i & 1) {
                sum += coins[i];
                count++;
            }
        if (sum == amount && (fewest == -1 || count < fewest))
            fewest = count;
    }
    return fewest;
}
