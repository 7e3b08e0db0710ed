#include <algorithm>
#include <cstdio>
#include <numeric>
#include <random>

int main() {
    const long rolls = 20000000;
    std::mt19937 random(84);
    int chance[16], chest[16], chances = 0, chests = 0, square = 0, doubles = 0;
    for (int *deck : {chance, chest}) {
        std::iota(deck, deck + 16, 0);
        for (int top = 15; top > 0; top--) std::swap(deck[top], deck[random() % (top + 1)]);
    }
    long visits[40] = {};
    for (long roll = 0; roll < rolls; roll++) {
        int first = random() % 4 + 1, second = random() % 4 + 1;
        doubles = first == second ? doubles + 1 : 0;
        square = doubles == 3 ? 10 : (square + first + second) % 40;
        doubles %= 3;
        if (square == 7 || square == 22 || square == 36) {
            int railway = square == 7 ? 15 : square == 22 ? 25 : 5;
            int utility = square < 12 ? 12 : 28;
            int targets[] = {0, 10, 11, 24, 39, 5, railway, railway, utility, square - 3};
            if (int card = chance[chances++ % 16]; card < 10) square = targets[card];
        }
        if (square == 2 || square == 17 || square == 33) {
            if (int card = chest[chests++ % 16]; card < 2) square = 10 * card;
        }
        if (square == 30) square = 10;
        visits[square]++;
    }
    for (int at = 0; at < 40; at++)
        std::printf("Square %2d: %8ld visits (%.3f%%)\n", at, visits[at], 100.0 * visits[at] / rolls);
}
