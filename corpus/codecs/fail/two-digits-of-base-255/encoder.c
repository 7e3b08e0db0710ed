#include <stdio.h>
#include <stdlib.h>

static int field(void) {
    char word[16] = "";
    if (scanf(" %15[^;];", word) != 1) exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

int main(void) {
    unsigned char out[128] = {0}, *p = out;
    int count = field();
    *p++ = count * 8 + field();
    while (count--) {
        if (field()) {
            *p++ = 'B';
            continue;
        }
        int money = field(), cards = field(), position = field(), jail = field();
        *p++ = cards * 4 + jail + 2;
        *p++ = position + 1;
        *p++ = money / 255 % 255 + 1;
        *p++ = money % 255 + 1;
    }
    for (int i = 0; i < 28; i++) {
        int owner = field(), mortgaged = field(), level = field();
        *p++ = (owner + 1) * 12 + mortgaged * 6 + level + 1;
    }
    for (int i = 0; i < 32; i++) *p++ = field() + 2;
    fputs((char *)out, stdout);
    return 0;
}
