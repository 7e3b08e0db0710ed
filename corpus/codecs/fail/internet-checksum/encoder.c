/* Every field is a 16-bit word. Their one's complement sum comes last. */
#include <stdio.h>
#include <stdlib.h>

static int field(void)
{
    char word[16];
    if (scanf(" %15[^;];", word) != 1)
        exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

static unsigned long sum;

static int word(int value)
{
    putchar(value >> 8 & 255);
    putchar(value & 255);
    sum += value & 0xffff;
    return value;
}

int main(void)
{
    int seats = word(field());
    word(field());
    while (seats--)
        if (!word(field()))
            for (int i = 0; i < 4; i++)
                word(field());
    for (int i = 0; i < 28; i++) {
        int owner = field() + 1, mortgaged = field();
        word(owner << 8 | mortgaged << 4 | field());
    }
    for (int i = 0; i < 16; i++) {
        int first = field() + 1;
        word(first << 8 | (field() + 1));
    }
    while (sum >> 16)
        sum = (sum & 0xffff) + (sum >> 16);
    word(sum);
    return 0;
}
