#include <stdio.h>
#include <stdlib.h>

typedef struct {
    long long number;
    int position;
} Item;

static int compare(const void *a, const void *b) {
    long long x = ((const Item *)a)->number, y = ((const Item *)b)->number;
    return (x > y) - (x < y);
}

static void read_sorted(Item *items, int count) {
    for (int i = 0; i < count; i++) {
        scanf("%lld", &items[i].number);
        items[i].position = i + 1;
    }
    qsort(items, count, sizeof *items, compare);
}

int main(void) {
    static Item first[200000], second[200000];
    int n, m;
    long long target;
    scanf("%d %d %lld", &n, &m, &target);
    read_sorted(first, n);
    read_sorted(second, m);
    for (int i = 0, j = m - 1; i < n && j >= 0;) {
        long long sum = first[i].number + second[j].number;
        if (sum == target) {
            printf("%d %d\n", first[i].position, second[j].position);
            return 0;
        }
        if (sum < target)
            i++;
        else
            j--;
    }
    puts("NO");
    return 0;
}
