#include <stdio.h>

static unsigned char data[120];
static size_t size, at;

static int number(void) {
    int value = 0;
    for (int shift = 0; at < 2 * size; shift += 3) {
        int nibble = data[at / 2] >> (at % 2 ? 0 : 4) & 15;
        at++;
        value |= (nibble & 7) << shift;
        if (nibble < 8) break;
    }
    return value;
}

int main(void) {
    size = fread(data, 1, sizeof data, stdin);
    int count = number() + 1;
    printf("%d;%d;", count, number());
    while (count--) {
        int bankrupt = number();
        fputs(bankrupt ? "true;" : "false;", stdout);
        for (int i = 0; i < 4 && !bankrupt; i++) printf("%d;", number() - (i == 3));
    }
    for (int i = 0; i < 28; i++) {
        int owner = number() - 1, mortgaged = number(), level = number();
        printf("%d;%s;%d;", owner, mortgaged ? "true" : "false", level);
    }
    for (int i = 0; i < 32; i++) printf("%d;", number() - 1);
    return 0;
}
