/* Prefix codes: each table lists the likeliest value first, and its rank is Rice coded. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int next(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

static const int SEATS[] = {4, 2, 3, 6, 8, 5, 1, 7};
static const int DIGITS[] = {0, 5, 1, 2, 4, 6, 8, 9, 3, 7};
static const int SQUARES[] = {10, 24, 0,  19, 25, 5,  15, 18, 20, 21, 28, 16, 11,
                              26, 31, 27, 12, 32, 39, 29, 17, 34, 14, 35, 4,  8,
                              9,  6,  33, 38, 3,  37, 1,  2,  36, 22, 7,  23, 13};
static const int JAIL[] = {-1, 0, 2, 1};
static const int OWNERS[] = {-1, 0, 1, 2, 3, 7, 4, 6, 5};
static const int STATUS[] = {0, 6, 5, 1, 2, 4, 3}; /* the level, or 6 for a mortgage */
static const int HANDS[] = {0, 1, 2};

static void put(int value, int width) {
    while (width--) putchar('0' + (value >> width & 1));
}

static int code(const int *table, int low_bits, int value) {
    int rank = 0;
    while (table[rank] != value) rank++;
    put(1, (rank >> low_bits) + 1);
    put(rank, low_bits);
    return value;
}

int main(void) {
    int seats = code(SEATS, 0, next());
    put(next(), 3);
    while (seats--) {
        int bankrupt = next();
        put(bankrupt, 1);
        if (bankrupt) continue;
        int money = next();
        for (int unit = 10000; unit; unit /= 10) code(DIGITS, 0, money / unit % 10);
        code(HANDS, 0, next());
        int position = code(SQUARES, 1, next()), jail = next();
        if (position == 10) code(JAIL, 0, jail);
    }
    for (int i = 0; i < 28; i++) {
        int owner = code(OWNERS, 0, next()), mortgaged = next(), level = next();
        if (owner >= 0) code(STATUS, 0, mortgaged ? 6 : level);
    }
    for (int i = 1; i <= 32; i++) {
        int card = next();
        if (i % 16 == 0) put(card < 0, 1);
        if (card >= 0) put(card, 4);
    }
    return 0;
}
