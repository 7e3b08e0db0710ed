#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define DICE 4
#define ROLLS 15000000L

struct square { int id; long hits; };
static struct square board[40];

static int by_hits(const void *a, const void *b)
{
    long x = ((const struct square *)a)->hits, y = ((const struct square *)b)->hits;
    return (x < y) - (x > y);
}

static int land(int p)
{
    switch (p) {
    case 30:
        return 10;
    case 2: case 17: case 33:
        switch (rand() % 16) {
        case 0: return 0;
        case 1: return 10;
        }
        break;
    case 7: case 22: case 36:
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
        case 9: return land(p - 3);
        }
        break;
    }
    return p;
}

int main(void)
{
    int p = 0, doubles = 0;

    srand(time(NULL));
    for (int i = 0; i < 40; i++)
        board[i].id = i;
    for (long n = 0; n < ROLLS; n++) {
        int a = rand() % DICE + 1;
        int b = rand() % DICE + 1;
        doubles = a == b ? doubles + 1 : 0;
        if (doubles == 3) {
            doubles = 0;
            p = 10;
        } else {
            p = land((p + a + b) % 40);
        }
        board[p].hits++;
    }
    qsort(board, 40, sizeof board[0], by_hits);
    printf("%02d%02d%02d\n", board[0].id, board[1].id, board[2].id);
    return 0;
}
