#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define SIDES 4
#define TURNS 8000000L

long turn_ends[40]; /* where the dice are handed on */
long stops[40];     /* after every single roll */

int follow(int p)
{
    if (p == 7 || p == 22 || p == 36) {
        switch (rand() % 16) {
        case 0: return 0;
        case 1: return 10;
        case 2: return 11;
        case 3: return 24;
        case 4: return 39;
        case 5: return 5;
        case 6:
        case 7: return p == 7 ? 15 : p == 22 ? 25 : 5;
        case 8: return p == 22 ? 28 : 12;
        case 9: p -= 3;
        }
    }
    if (p == 2 || p == 17 || p == 33) {
        int c = rand() % 16;
        if (c < 2) return c * 10;
    }
    return p == 30 ? 10 : p;
}

int by_stops(const void *a, const void *b)
{
    long x = stops[*(const int *)a], y = stops[*(const int *)b];
    return (x < y) - (x > y);
}

int main(void)
{
    int p = 0, order[40];
    srand(time(NULL));
    for (long t = 0; t < TURNS; t++) {
        for (int roll = 1; roll <= 3; roll++) {
            int a = rand() % SIDES + 1, b = rand() % SIDES + 1;
            p = (a == b && roll == 3) ? 10 : follow((p + a + b) % 40);
            stops[p]++;
            if (a != b) break;
        }
        turn_ends[p]++;
    }
    for (int i = 0; i < 40; i++) order[i] = i;
    qsort(order, 40, sizeof order[0], by_stops);
    printf("%02d%02d%02d\n", order[0], order[1], order[2]);
    return 0;
}
