/* Truncated binary codes, packed into bytes. The mover needs no bankrupt flag. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int next(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

static int pending, filled;

static void put(int value, int width) {
    while (width--) {
        pending = pending << 1 | (value >> width & 1);
        if (++filled == 8) putchar(pending), pending = filled = 0;
    }
}

static void choose(int value, int choices) {
    int width = 31 - __builtin_clz(choices), spare = (2 << width) - choices;
    if (value < spare) put(value, width);
    else put(value + spare, width + 1);
}

int main(void) {
    int seats = next(), turn = next(), holders[2], held = 0;
    put(seats - 1, 3);
    choose(turn, seats);
    for (int seat = 0; seat < seats; seat++) {
        int bankrupt = next();
        if (seat != turn) put(bankrupt, 1);
        if (bankrupt) continue;
        int money = next(), cards = next(), position = next(), jail = next();
        put(money >= 2048, 1);
        put(money, money >= 2048 ? 16 : 11);
        choose(jail >= 0 ? jail : 3 + position - (position > 30), 42);
        while (cards--) holders[held++] = seat;
    }
    for (int i = 0; i < 28; i++) {
        int owner = next(), mortgaged = next(), level = next();
        choose(owner + 1, seats + 1);
        if (owner >= 0) choose(mortgaged ? 6 : level, 7);
    }
    for (int d = 0; d < 2; d++) {
        int deck[16];
        for (int i = 0; i < 16; i++) deck[i] = next();
        int size = deck[15] < 0 ? 15 : 16;
        choose(size == 15 ? holders[--held] + 1 : 0, seats + 1);
        for (int i = 0; i < size; i++) {
            int smaller = 0;
            for (int j = i; j < size; j++) smaller += deck[j] < deck[i];
            choose(smaller, size - i);
        }
    }
    if (filled) put(0, 8 - filled);
    return 0;
}
