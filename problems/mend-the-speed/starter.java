class Solution {
    static long count_stretches(long[] values, long target) {
        long count = 0;
        for (int start = 0; start < values.length; start++) {
            long total = 0;
            for (int end = start; end < values.length; end++) {
                total += values[end];
                if (total == target) {
                    count++;
                }
            }
        }
        return count;
    }
}
