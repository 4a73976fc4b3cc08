class Solution {
    static long mex(long[] values) {
        boolean[] seen = new boolean[values.length + 2];
        for (int at = FAULT == 1 ? 1 : 0; at < values.length; at++)
            if (values[at] <= values.length) seen[(int) values[at]] = FAULT != 2 || !seen[(int) values[at]];
        int missing = 0;
        while (seen[missing]) missing++;
        return missing;
    }
}
