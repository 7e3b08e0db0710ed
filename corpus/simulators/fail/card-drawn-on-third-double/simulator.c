#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct game { int deck[2][16], drawn[2], at, doubles; };

static int draw(struct game *g, int pile) { return g->deck[pile][g->drawn[pile]++ % 16]; }

static int move(struct game *g, int a, int b) {
    int at = (g->at + a + b) % 40;
    if (at == 7 || at == 22 || at == 36) {
        int rail = at == 7 ? 15 : at == 22 ? 25 : 5, card = draw(g, 0);
        int to[] = {0, 10, 11, 24, 39, 5, rail, rail, at == 22 ? 28 : 12, at - 3};
        if (card < 10) at = to[card];
    }
    if (at == 2 || at == 17 || at == 33) {
        int card = draw(g, 1);
        if (card < 2) at = 10 * card;
    }
    g->doubles = a == b ? g->doubles + 1 : 0;
    if (g->doubles == 3) at = 10, g->doubles = 0;
    return g->at = at == 30 ? 10 : at;
}

static void trace(void) {
    char *line = NULL;
    size_t size;
    while (getline(&line, &size, stdin) > 0) {
        struct game g = {0};
        char *p = line;
        for (int i = 0; i < 32; i++) g.deck[i / 16][i % 16] = strtol(p, &p, 10);
        for (int a, n = 0; (a = strtol(p, &p, 10)); n++)
            printf(n ? " %d" : "%d", move(&g, a, strtol(p, &p, 10)));
        puts("");
    }
}

int main(int argc, char **argv) {
    if (argc > 1 && !strcmp(argv[1], "trace")) return trace(), 0;
    int sides = argc > 1 ? atoi(argv[1]) : 4, seen[40] = {0};
    struct game g = {0};
    srand48(11);
    for (int pile = 0; pile < 2; pile++)
        for (int i = 0; i < 16; i++) {
            int j = drand48() * (i + 1);
            g.deck[pile][i] = g.deck[pile][j];
            g.deck[pile][j] = i;
        }
    for (int i = 0; i < 4000000; i++) {
        int a = 1 + drand48() * sides, b = 1 + drand48() * sides;
        seen[move(&g, a, b)]++;
    }
    for (int s = 0; s < 40; s++) printf("%02d %d\n", s, seen[s]);
}
