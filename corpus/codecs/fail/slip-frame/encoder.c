/* The packed state as one SLIP frame, ready for a serial line. */
#include <stdio.h>
#include <stdlib.h>

enum { END = 0xc0, ESC = 0xdb, PAYLOAD = 70, SPARE = 4 };

static struct {
    unsigned char data[PAYLOAD + SPARE];
    unsigned char length;
} frame;

static int field(void)
{
    char word[16];
    if (scanf(" %15[^;];", word) != 1)
        exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

static void append(int byte)
{
    unsigned char *at = (unsigned char *)&frame + frame.length++;
    *at = byte;
}

static void stuff(int byte)
{
    if (byte == END || byte == ESC) {
        append(ESC);
        byte = byte == END ? 0xdc : 0xdd;
    }
    append(byte);
}

int main(void)
{
    int seats = field(), held = 0;
    stuff(seats << 4 | field());
    while (seats--) {
        if (field()) {
            stuff(255);
            continue;
        }
        int money = field(), cards = field(), square = field(), jail = field();
        stuff(cards * 43 + (jail < 0 ? square : 40 + jail));
        stuff(money >> 8);
        stuff(money & 255);
    }
    for (int i = 0; i < 28; i++) {
        int owner = field() + 1, mortgaged = field();
        stuff(owner << 4 | mortgaged << 3 | field());
    }
    for (int i = 0; i < 16; i++) {
        int a = field(), b = field();
        held |= (b < 0) << i / 8;
        stuff(a << 4 | (b < 0 ? 0 : b));
    }
    stuff(held);
    fwrite(frame.data, 1, frame.length, stdout);
    putchar(END);
    return 0;
}
