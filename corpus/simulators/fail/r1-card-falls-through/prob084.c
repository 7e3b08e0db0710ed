#include <stdio.h>
#include <stdlib.h>

int count[40], order[40];

int by_count(const void *a, const void *b) { return count[*(int *)b] - count[*(int *)a]; }

int roll(int n) { return (int)(drand48() * n) + 1; }

int main(int argc, char **argv)
{
    int sides = argc == 2 ? atoi(argv[1]) : 4;
    int games = 4000000, p = 0, d = 0, i;

    srand48(99);
    for (i = 0; i < games; i++) {
        int x = roll(sides), y = roll(sides);
        if (x == y) d++; else d = 0;
        if (d == 3) { p = 10; d = 0; } else p = (p + x + y) % 40;

        if (p == 7 || p == 22 || p == 36)
            switch (roll(16)) {
            case 1: p = 0; break;
            case 2: p = 10; break;
            case 3: p = 11; break;
            case 4: p = 24; break;
            case 5: p = 39; break;
            case 6: p = 5;
            case 7:
            case 8: do p = (p + 1) % 40; while (p % 10 != 5); break;
            case 9: p = p == 22 ? 28 : 12; break;
            case 10: p -= 3; break;
            }
        else if (p == 2 || p == 17 || p == 33)
            switch (roll(16)) {
            case 1: p = 0; break;
            case 2: p = 10; break;
            }
        else if (p == 30)
            p = 10;
        count[p]++;
    }
    for (i = 0; i < 40; i++) order[i] = i;
    qsort(order, 40, sizeof(int), by_count);
    for (i = 0; i < 40; i++)
        printf("%2d. square %2d (%.2f%%)\n", i + 1, order[i], 100.0 * count[order[i]] / games);
    printf("The modal string is %02d%02d%02d\n", order[0], order[1], order[2]);
    return 0;
}
