#include <stdio.h>
#include <stdlib.h>

static unsigned short xs[3] = {1, 2, 3};
#define RAND(n) ((int)(erand48(xs) * (n)))

static int after_chance(int p)
{
    static const signed char table[3][10] = {
        {0, 10, 11, 24, 39, 5, 15, 15, 12, 4},
        {0, 10, 11, 24, 39, 5, 25, 25, 28, 19},
        {0, 10, 11, 24, 39, 5, 5, 5, 12, 33},
    };
    int card = RAND(16);
    return card < 10 ? table[p / 15][card] : p;
}

int main(int argc, char **argv)
{
    int n = argc > 1 ? atoi(argv[1]) : 4, p = 0, doubles = 0;
    unsigned tally[40] = {0};

    for (long left = 4000000; left--;) {
        int a = RAND(n), b = RAND(n);
        if (a != b)
            doubles = 0;
        p = (p + a + b + 2) % 40;
        if (a == b && ++doubles == 3)
            p = 10, doubles = 0;
        switch (p) {
        case 7: case 22: case 36:
            tally[after_chance(p)]++;
            continue;
        case 2: case 17: case 33:
            if (RAND(8) == 0)
                p = RAND(2) ? 0 : 10;
            break;
        case 30:
            p = 10;
        }
        tally[p]++;
    }
    for (p = 0; p < 40; p++)
        printf("%8u%c", tally[p], p % 10 == 9 ? '\n' : ' ');
}
