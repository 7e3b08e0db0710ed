#include <stdint.h>
#include <stdio.h>

#define SIDES 4
#define NSQ 40

static uint64_t lcg = 84;

static unsigned uniform(unsigned n) {
    lcg = lcg * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned)(((lcg >> 32) * n) >> 32);
}

static int next_rail(int s) { return s < 5 || s >= 35 ? 5 : s < 15 ? 15 : s < 25 ? 25 : 35; }
static int next_util(int s) { return s < 12 ? 12 : 28; }

static void simulate(uint32_t rolls, int top[3]) {
    static const int direct[] = {0, 10, 11, 24, 39, 5};
    uint32_t seen[NSQ] = {0};
    int s = 0, streak = 0;

    while (rolls--) {
        unsigned a = 1 + uniform(SIDES);
        unsigned b = 1 + uniform(SIDES);
        if (a != b) streak = 0;
        else streak++;
        s = (s + a + b) % NSQ;
        if (streak == 3) { s = 10; streak = 0; }
        if (s == 7 || s == 22 || s == 36) {
            unsigned c = uniform(16);
            if (c < 6) s = direct[c];
            else if (c < 8) s = next_rail(s);
            else if (c < 9) s = next_util(s);
            else if (c < 10) s -= 3;
        }
        if (s == 2 || s == 17 || s == 33) {
            unsigned c = uniform(16);
            if (c < 2) s = direct[c];
        }
        if (s == 30) s = 10;
        seen[s]++;
    }
    for (int i = 0; i < NSQ; i++) {
        int above = 0;
        for (int j = 0; j < NSQ; j++)
            above += seen[j] > seen[i] || (seen[j] == seen[i] && j < i);
        if (above < 3) top[above] = i;
    }
}

int main(void) {
    int top[3];
    simulate(20000000, top);
    printf("%02d%02d%02d\n", top[0], top[1], top[2]);
}
