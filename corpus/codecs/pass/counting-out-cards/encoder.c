/* A card is its count round the ring of those left, from where the last one lay.
 * Each deck counts clockwise or anticlockwise, whichever is shorter. */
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

static int count_out(const int *deck, int step, int emit)
{
    int gone = 0, at = step == 1 ? 15 : 0, total = 0;
    for (int i = 0; i < 16; i++) {
        int card = deck[i] < 0 ? 0 : deck[i], count = 0;
        do {
            at = (at + step) & 15;
            count += !(gone >> at & 1);
        } while (at != card);
        gone |= 1 << card;
        int width = 2 * (31 - __builtin_clz(count)) + 1;
        total += width;
        if (emit)
            put(count, width);
    }
    return total;
}

int main(void)
{
    int seats = copy(3, 1);
    copy(3, 0);
    while (seats--)
        if (!copy(1, 0)) {
            copy(16, 0);
            copy(2, 0);
            copy(6, 0);
            copy(2, -1);
        }
    for (int i = 0; i < 28; i++) {
        copy(4, -1);
        copy(1, 0);
        copy(3, 0);
    }
    for (int d = 0; d < 2; d++) {
        int deck[16];
        for (int i = 0; i < 16; i++)
            deck[i] = field();
        int back = count_out(deck, -1, 0) < count_out(deck, 1, 0);
        put(deck[15] < 0, 1);
        put(back, 1);
        count_out(deck, back ? -1 : 1, 1);
    }
    return 0;
}
