#include <stdio.h>

int n, chosen[36];
long long values[36], rest[37];

int search(int i, long long missing, int count) {
    if (missing == 0) {
        printf("YES\n%d\n", count);
        for (int k = 0; k < count; k++)
            printf("%d ", chosen[k]);
        return 1;
    }
    if (missing < 0 || missing > rest[i])
        return 0;
    chosen[count] = i + 1;
    return search(i + 1, missing - values[i], count + 1) || search(i + 1, missing, count);
}

int main(void) {
    long long target;
    scanf("%d %lld", &n, &target);
    for (int i = 0; i < n; i++)
        scanf("%lld", &values[i]);
    for (int i = n - 1; i >= 0; i--)
        rest[i] = rest[i + 1] + values[i];
    if (!search(0, target, 0))
        puts("NO");
    return 0;
}
