#include <stdint.h>
#include <stdio.h>

static struct {
    uint16_t money[8];
    int8_t seats, turn, status[8], lots[28], cards[32];
} game;

int main(void) {
    fread(&game, sizeof game, 1, stdin);
    printf("%d;%d;", game.seats, game.turn);
    for (int seat = 0; seat < game.seats; seat++) {
        int status = game.status[seat], place = status / 3;
        if (status < 0) printf("true;");
        else printf("false;%d;%d;%d;%d;", game.money[seat], status % 3, place < 40 ? place : 10,
                    place < 40 ? -1 : place - 40);
    }
    for (int lot = 0; lot < 28; lot++) {
        int code = game.lots[lot];
        printf("%d;%s;%d;", code / 12 - 1, code / 6 % 2 ? "true" : "false", code % 6);
    }
    for (int place = 0; place < 32; place++) printf("%d;", game.cards[place]);
}
