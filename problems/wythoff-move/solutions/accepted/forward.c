#include <stdio.h>

/* For each position, a winning move: 0 and 0 where there is none. */
static int from_a[501][501], from_b[501][501];

int main(void) {
    int a, b;
    scanf("%d %d", &a, &b);
    const int steps[3][2] = {{1, 0}, {0, 1}, {1, 1}};
    for (int x = 0; x <= a; x++)
        for (int y = 0; y <= b; y++) {
            if (from_a[x][y] || from_b[x][y])
                continue;
            for (int s = 0; s < 3; s++) {
                int dx = steps[s][0], dy = steps[s][1];
                for (int i = dx, j = dy; x + i <= a && y + j <= b; i += dx, j += dy) {
                    from_a[x + i][y + j] = i;
                    from_b[x + i][y + j] = j;
                }
            }
        }
    if (from_a[a][b] || from_b[a][b])
        printf("%d %d\n", from_a[a][b], from_b[a][b]);
    else
        puts("LOSE");
    return 0;
}
