#include <stdio.h>
#include <stdlib.h>

static int field(void) {
    char word[16] = "";
    if (scanf(" %15[^;];", word) != 1) exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

enum { BANKRUPT = 0xDEAD };

static void word(unsigned value) {
    putchar(value & 255);
    putchar(value >> 8);
}

int main(void) {
    int count = field();
    putchar(count << 4 | field());
    for (int i = 0; i < count; i++) {
        if (field()) {
            word(BANKRUPT);
        } else {
            int money = field(), cards = field(), position = field(), jail = field();
            word(money);
            word(cards << 8 | position << 2 | (jail + 1));
        }
    }
    for (int i = 0; i < 28; i++) {
        int owner = field(), mortgaged = field(), level = field();
        putchar((owner + 1) << 4 | mortgaged << 3 | level);
    }
    for (int i = 0; i < 32; i++) putchar(field() + 1);
    return 0;
}
