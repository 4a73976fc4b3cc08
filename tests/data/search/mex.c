#include <stdlib.h>
long long mex(const long long *values, int n) {
    char *seen = calloc(n + 2, 1);
    for (int at = FAULT == 1; at < n; at++)
        if (values[at] <= n) seen[values[at]] = FAULT == 2 ? !seen[values[at]] : 1;
    long long missing = 0;
    while (seen[missing]) missing++;
    return missing;
}
