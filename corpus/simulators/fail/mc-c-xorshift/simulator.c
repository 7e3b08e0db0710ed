#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static uint64_t seed;

static int below(int n)
{
    seed ^= seed << 13;
    seed ^= seed >> 7;
    seed ^= seed << 17;
    return (int)((seed >> 32) * n >> 32);
}

int main(int argc, char *argv[])
{
    int sides = argc > 1 ? atoi(argv[1]) : 4;
    int count[40] = {0}, sq = 0, dbl = 0;

    seed = 88172645463325252ULL ^ (uint64_t)time(NULL);
    for (int i = 0; i < 10000000; i++) {
        int a = below(sides) + 1, b = below(sides) + 1;
        dbl = a == b ? dbl + 1 : 0;
        sq = (sq + a + b) % 40;
        if (dbl == 3) {
            dbl = 0;
            sq = 10;
        }
        if (sq == 7 || sq == 22 || sq == 36) {
            int r = sq == 7 ? 15 : sq == 22 ? 25 : 5, c = below(16);
            int to[] = {0, 10, 11, 24, 39, 5, r, r, sq == 22 ? 28 : 12, sq - 3};
            if (c < 10) sq = to[c];
        }
        if (sq == 2 || sq == 17) {
            int c = below(16);
            if (c == 0) sq = 0;
            if (c == 1) sq = 10;
        }
        if (sq == 30) sq = 10;
        count[sq]++;
    }
    for (int k = 0; k < 3; k++) {
        int top = 0;
        for (int s = 1; s < 40; s++)
            if (count[s] > count[top]) top = s;
        printf("%02d", top);
        count[top] = 0;
    }
    printf("\n");
    return 0;
}
