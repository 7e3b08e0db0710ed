#include <stdio.h>
#include <stdlib.h>

typedef struct { double p[40][3]; } dist;

static void drop(dist *d, int sq, int run, double p)
{
    int cards[10] = {0, 10, 11, 24, 39, 5}, n = 0;

    if (sq == 2 || sq == 17 || sq == 33)
        n = 2;
    if (sq == 7 || sq == 22 || sq == 36) {
        n = 10;
        cards[6] = cards[7] = sq == 36 ? 5 : sq == 22 ? 25 : 15;
        cards[8] = sq == 22 ? 28 : 12;
        cards[9] = sq - 3;
    }
    d->p[sq == 30 ? 10 : sq][run] += p * (16 - n) / 16;
    while (n--)
        drop(d, cards[n], run, p / 16);
}

static dist roll(dist from, int sides)
{
    dist to = {0};
    for (int sq = 0; sq < 40; sq++)
        for (int run = 0; run < 3; run++)
            for (int a = 1; a <= sides; a++)
                for (int b = 1; b <= sides; b++) {
                    int now = a == b ? run + 1 : 0;
                    drop(&to, now == 3 ? 10 : (sq + a + b) % 40, now % 3, from.p[sq][run] / sides / sides);
                }
    return to;
}

int main(int argc, char **argv)
{
    dist d = {{{1}}};
    for (int i = 0; i < 50; i++)
        d = roll(d, argc > 1 ? atoi(argv[1]) : 4);
    puts("After 50 rolls:");
    for (int sq = 0; sq < 40; sq++)
        printf("p(%d) = %.12f\n", sq, d.p[sq][0] + d.p[sq][1] + d.p[sq][2]);
}
