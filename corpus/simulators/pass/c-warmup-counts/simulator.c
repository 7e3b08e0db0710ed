/* Euler 84: a quick simplified game seeds the exact iteration. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WARMUP 200000

static long seen[40];
static double guess[40], cur[3][40], nxt[3][40];

static void land(double *row, int sq, double p)
{
    if (sq == 30) {
        row[10] += p;
    } else if (sq == 2 || sq == 17 || sq == 33) {
        row[0] += p / 16;
        row[10] += p / 16;
        row[sq] += p * 14 / 16;
    } else if (sq == 7 || sq == 22 || sq == 36) {
        int r = sq == 7 ? 15 : sq == 22 ? 25 : 5;
        int to[10] = {0, 10, 11, 24, 39, 5, r, r, sq == 22 ? 28 : 12, sq - 3};
        for (int k = 0; k < 10; k++)
            land(row, to[k], p / 16);
        row[sq] += p * 6 / 16;
    } else {
        row[sq] += p;
    }
}

int main(int argc, char **argv)
{
    int n = argc > 1 ? atoi(argv[1]) : 4, pos = 0;

    /* rough game: no doubles, no chest, only the commonest Chance moves */
    for (int i = 0; i < WARMUP; i++) {
        pos = (pos + rand() % n + rand() % n + 2) % 40;
        if (pos == 7 || pos == 22 || pos == 36) {
            int c = rand() % 16;
            if (c == 0) pos = 0;
            else if (c == 1) pos = 10;
            else if (c == 2) pos = 24;
            else if (c < 5) pos = ((pos + 5) / 10 * 10 + 5) % 40;
        }
        if (pos == 30) pos = 10;
        seen[pos]++;
    }
    for (int s = 0; s < 40; s++)
        cur[0][s] = guess[s] = (double)seen[s] / WARMUP;

    double err;
    do {
        memset(nxt, 0, sizeof nxt);
        for (int d = 0; d < 3; d++)
            for (int s = 0; s < 40; s++)
                for (int a = 1; a <= n; a++)
                    for (int b = 1; b <= n; b++) {
                        double p = cur[d][s] / (n * n);
                        if (a == b && d == 2) nxt[0][10] += p;
                        else land(nxt[a == b ? d + 1 : 0], (s + a + b) % 40, p);
                    }
        err = 0;
        for (int d = 0; d < 3; d++)
            for (int s = 0; s < 40; s++)
                err += fabs(nxt[d][s] - cur[d][s]);
        memcpy(cur, nxt, sizeof cur);
    } while (err > 1e-12);

    int first = 0, second = 0, third = 0;
    double p1 = -1, p2 = -1, p3 = -1;
    for (int s = 0; s < 40; s++) {
        double p = cur[0][s] + cur[1][s] + cur[2][s];
        if (p > p1) { p3 = p2; third = second; p2 = p1; second = first; p1 = p; first = s; }
        else if (p > p2) { p3 = p2; third = second; p2 = p; second = s; }
        else if (p > p3) { p3 = p; third = s; }
    }
    printf("%02d%02d%02d\n", first, second, third);
    return 0;
}
