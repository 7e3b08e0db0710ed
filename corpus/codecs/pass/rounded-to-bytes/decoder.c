#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int get(int width) {
    static int byte, left;
    int value = 0;
    while (width--) {
        if (!left) byte = getchar(), left = 8;
        value = value << 1 | (byte >> --left & 1);
    }
    return value;
}

static int choose(int choices) {
    int width = 31 - __builtin_clz(choices), spare = (2 << width) - choices, value = get(width);
    return value < spare ? value : value * 2 + get(1) - spare;
}

int main(void) {
    int seats = get(3) + 1, turn = choose(seats);
    int bankrupt[8], money[8], place[8], cards[8] = {0}, owner[28], status[28], decks[32];
    for (int seat = 0; seat < seats; seat++) {
        bankrupt[seat] = seat != turn && get(1);
        if (bankrupt[seat]) continue;
        money[seat] = get(get(1) ? 16 : 11);
        place[seat] = choose(42);
    }
    for (int i = 0; i < 28; i++) {
        owner[i] = choose(seats + 1) - 1;
        status[i] = owner[i] < 0 ? 0 : choose(7);
    }
    for (int *deck = decks; deck < decks + 32; deck += 16) {
        int holder = choose(seats + 1), size = holder ? 15 : 16;
        if (holder) cards[holder - 1]++, deck[15] = -1;
        for (int i = 0; i < size; i++) deck[i] = choose(size - i) + 16 - size;
        for (int i = size - 1; i--;)
            for (int j = i + 1; j < size; j++) deck[j] += deck[j] >= deck[i];
    }
    printf("%d;%d;", seats, turn);
    for (int seat = 0; seat < seats; seat++) {
        int at = place[seat];
        if (bankrupt[seat]) printf("true;");
        else if (at < 3) printf("false;%d;%d;10;%d;", money[seat], cards[seat], at);
        else printf("false;%d;%d;%d;-1;", money[seat], cards[seat], at - 3 + (at >= 33));
    }
    for (int i = 0; i < 28; i++)
        printf("%d;%s;%d;", owner[i], status[i] == 6 ? "true" : "false", status[i] % 6);
    for (int i = 0; i < 32; i++) printf("%d;", decks[i]);
    return 0;
}
