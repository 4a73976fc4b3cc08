#include <stdbool.h>
#include <stdlib.h>

long long mex(const long long *values, int values_len) {
    /* The answer is at most the length, so larger values do not matter. */
    bool *present = calloc(values_len + 1, sizeof *present);
    for (int i = 0; i < values_len; i++)
        if (values[i] < values_len)
            present[values[i]] = true;
    long long missing = 0;
    while (present[missing])
        missing++;
    free(present);
    return missing;
}
