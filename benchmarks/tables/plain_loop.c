/* The baseline of simulator_speed.py: the same game as anyone would first write it in C, with a
 * quick generator in place of rand(), which would make it too easy to beat.
 *
 * Usage: plain_loop SIDES ROLLS
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t state = 88172645463325252;

static int below(int limit) {
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return (state >> 32) * limit >> 32;
}

static void shuffle(int deck[16]) {
    for (int card = 0; card < 16; card++) {
        int place = below(card + 1);
        deck[card] = deck[place];
        deck[place] = card;
    }
}

static int obey(int card, int square) {
    switch (card) {
    case 0: return 0;
    case 1: return 10;
    case 2: return 11;
    case 3: return 24;
    case 4: return 39;
    case 5: return 5;
    case 6:
    case 7: return square == 7 ? 15 : square == 22 ? 25 : 5;
    case 8: return square == 22 ? 28 : 12;
    case 9: return square - 3;
    default: return square;
    }
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int sides = atoi(argv[1]), square = 0, doubles = 0, chance[16] = {0}, chest[16] = {0};
    long long rolls = atoll(argv[2]), visits[40] = {0};
    unsigned chance_top = 0, chest_top = 0;
    shuffle(chance);
    shuffle(chest);

    for (long long roll = 0; roll < rolls; roll++) {
        int first = below(sides) + 1, second = below(sides) + 1;
        doubles = first == second ? doubles + 1 : 0;
        if (doubles == 3) {
            square = 10;
            doubles = 0;
        } else {
            square = (square + first + second) % 40;
        }
        if (square == 7 || square == 22 || square == 36)
            square = obey(chance[chance_top++ % 16], square);
        if (square == 2 || square == 17 || square == 33) {
            int card = chest[chest_top++ % 16];
            if (card < 2) square = obey(card, square);
        }
        if (square == 30) square = 10;
        visits[square]++;
    }
    for (square = 0; square < 40; square++)
        printf("%02d %.6f%%\n", square, 100.0 * visits[square] / rolls);
}
