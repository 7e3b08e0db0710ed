// The state includes the top card of each pile, for one fixed shuffle.
#include <cstdio>
#include <cstdlib>
#include <vector>

const int CHANCE[16] = {12, 3, 7, 15, 0, 9, 10, 5, 14, 1, 8, 11, 4, 13, 6, 2};
const int CHEST[16] = {9, 4, 13, 1, 7, 2, 15, 11, 5, 8, 0, 14, 3, 10, 6, 12};

int id(int square, int run, int ch, int cc) { return ((ch % 16 * 16 + cc % 16) * 3 + run) * 40 + square; }

int settle(int state) {
    int s = state % 40, run = state / 40 % 3, cc = state / 120 % 16, ch = state / 1920;
    const int rail = (s + 5) / 10 % 4 * 10 + 5;
    const int to[] = {0, 10, 11, 24, 39, 5, rail, rail, s == 22 ? 28 : 12, s - 3};
    if (s == 7 || s == 22 || s == 36)
        if (int card = CHANCE[ch++]; card < 10) s = to[card];
    if (s == 2 || s == 17 || s == 33)
        if (int card = CHEST[cc++]; card < 2) s = to[card];
    return id(s == 30 ? 10 : s, run, ch, cc);
}

int main(int argc, char **argv) {
    const int n = argc > 1 ? atoi(argv[1]) : 4, STATES = 30720;
    std::vector<int> rest(STATES);
    for (int i = 0; i < STATES; i++) rest[i] = settle(i);

    double plain[40] = {}, doubled[40] = {};
    for (int a = 1; a <= n; a++)
        for (int b = 1; b <= n; b++) (a == b ? doubled : plain)[(a + b) % 40] += 1.0 / (n * n);

    std::vector<double> p(STATES, 1.0 / STATES);
    for (int step = 0; step < 200; step++) {
        std::vector<double> q(STATES);
        for (int base = 0; base < STATES; base += 120)
            for (int move = 0; move < 40; move++) {
                if (plain[move] + doubled[move] == 0) continue;
                for (int s = 0; s < 40; s++) {
                    const double *from = &p[base + s];
                    const int *to = &rest[base + (s + move) % 40];
                    q[to[0]] += (from[0] + from[40] + from[80]) * plain[move];
                    q[to[40]] += from[0] * doubled[move];
                    q[to[80]] += from[40] * doubled[move];
                    q[base + 10] += from[80] * doubled[move];
                }
            }
        p.swap(q);
    }

    double odds[40] = {};
    for (int i = 0; i < STATES; i++) odds[i % 40] += p[i];
    for (int s = 0; s < 40; s++) printf("%d;%.9f\n", s, odds[s]);
}
