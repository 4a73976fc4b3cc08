class Solution {
    static long longest_rise(long[] values) {
        long longest = 0, length = 1;
        for (int i = 1; i < values.length; i++) {
            if (values[i] < values[i - 1]) {
                longest = Math.max(longest, length);
                length = 0;
            }
            length++;
        }
        return longest;
    }
}
