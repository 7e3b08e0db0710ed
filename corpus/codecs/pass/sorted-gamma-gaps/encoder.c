/* Wallets from poorest to richest: whose it is, and the gap below it in Elias gamma. */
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

int main(void)
{
    int money[8], live = 0;
    int seats = copy(3, 1), turn = copy(3, 0), mover = 0;
    for (int s = 0; s < seats; s++) {
        if (copy(1, 0))
            continue;
        mover += s < turn;
        money[live++] = field();
        copy(2, 0);
        copy(6, 0);
        copy(2, -1);
    }
    for (int n = 0, below = 0; n < live; n++) {
        int least = 0, width = 1;
        for (int i = 1; i < live; i++)
            if (money[i] < money[least])
                least = i;
        int gap = money[least] - below + 1;
        while (gap >> width)
            width++;
        put(least, 3);
        put(0, width - 1);
        put(gap, width);
        below = money[least];
        money[least] = 1 << 16;
    }
    for (int i = 0; i < 28; i++) {
        copy(4, -1);
        copy(1, 0);
        copy(3, 0);
    }
    for (int i = 0; i < 32; i++)
        copy(5, -1);
    return 0;
}
