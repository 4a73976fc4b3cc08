class Solution {
    static long trimmed_mean(long[] scores) {
        long lowest = scores[0], highest = scores[0], total = 0, count = 0;
        for (long score : scores) {
            lowest = Math.min(lowest, score);
            highest = Math.max(highest, score);
        }
        for (long score : scores) {
            if (lowest < score && score < highest) {
                total += score;
                count++;
            }
        }
        return total / count;
    }
}
