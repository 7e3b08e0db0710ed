/* Players and deeds are sections of 24-bit words. A word seen before costs 5 bits. */
#include <stdio.h>
#include <stdlib.h>

static int field(void)
{
    char word[16];
    if (scanf(" %15[^;];", word) != 1)
        exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

static void put(unsigned value, int width)
{
    while (width--)
        putchar('0' + (value >> width & 1));
}

static int copy(int width, int lowest)
{
    int value = field();
    put(value - lowest, width);
    return value;
}

static int cache[16], used;

static void word(int w)
{
    for (int i = 0; i < 16; i++)
        if (cache[i] == w) {
            put(16 | i, 5);
            return;
        }
    cache[used++] = w;
    put(w, 25);
}

static int deed(void)
{
    int owner = field() + 1, mortgaged = field(), level = field();
    return owner * 7 + (mortgaged ? 6 : level);
}

int main(void)
{
    int seats = copy(3, 1);
    copy(3, 0);
    while (seats--) {
        if (field()) {
            word(0xffffff);
            continue;
        }
        int money = field(), cards = field(), square = field(), jail = field();
        word(money << 8 | (cards * 43 + (jail < 0 ? square : 40 + jail)));
    }
    used = 0;
    for (int i = 0; i < 7; i++) {
        int w = 0;
        for (int j = 0; j < 4; j++)
            w = w << 6 | deed();
        word(w);
    }
    for (int i = 0; i < 32; i++)
        copy(5, -1);
    return 0;
}
