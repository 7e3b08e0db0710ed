#include <stdint.h>
#include <stdio.h>

enum { STAY = -1, RAIL = -2, UTIL = -3, BACK = -4 };

typedef struct { int card[16], top; } deck;

static deck ch = {{0, 10, 11, 24, 38, 5, RAIL, RAIL, UTIL, BACK, STAY, STAY, STAY, STAY, STAY, STAY}};
static deck cc = {{0, 10, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY, STAY}};
static uint64_t state = 7;

static int uniform(int n) {
    state = state * 2862933555777941757u + 3037000493u;
    return (state >> 32) * n >> 32;
}

static void shuffle(deck *d) {
    for (int i = 15; i; i--) {
        int j = uniform(i + 1), t = d->card[i];
        d->card[i] = d->card[j];
        d->card[j] = t;
    }
}

static int draw(deck *d, int at) {
    int c = d->card[d->top++ % 16];
    switch (c) {
    case STAY: return at;
    case RAIL: return at == 7 ? 15 : at == 22 ? 25 : 5;
    case UTIL: return at == 22 ? 28 : 12;
    case BACK: return at - 3;
    }
    return c;
}

int main(void) {
    int sides, at = 0, run = 0, n[40] = {0};
    if (scanf("%d", &sides) != 1) sides = 4;
    shuffle(&ch);
    shuffle(&cc);
    for (int t = 0; t < 10000000; t++) {
        int a = uniform(sides), b = uniform(sides);
        run = a == b ? run + 1 : 0;
        at = (at + a + b + 2) % 40;
        if (run == 3) at = 10, run = 0;
        if (at == 30) at = 10;
        if (at == 7 || at == 22 || at == 36) at = draw(&ch, at);
        if (at == 2 || at == 17 || at == 33) at = draw(&cc, at);
        n[at]++;
    }
    for (int i = 0; i < 40; i++) printf("%.4f\n", n[i] / 1e7);
}
