/* The state as a struct, written out whole. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static struct {
    uint16_t money[8];
    int8_t seats, turn, status[8], lots[28], cards[32];
} game;

static int field(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

int main(void) {
    game.seats = field();
    game.turn = field();
    for (int seat = 0; seat < game.seats; seat++) {
        game.status[seat] = -1;
        if (field()) continue;
        game.money[seat] = field();
        int cards = field(), position = field(), jail = field();
        game.status[seat] = (jail < 0 ? position : 40 + jail) * 3 + cards;
    }
    for (int lot = 0; lot < 28; lot++) {
        int owner = field(), mortgaged = field();
        game.lots[lot] = (owner + 1) * 12 + mortgaged * 6 + field();
    }
    for (int place = 0; place < 32; place++) game.cards[place] = field();
    fwrite(&game, sizeof game, 1, stdout);
}
