#include <stdio.h>
#include <stdlib.h>

static int field(void) {
    char word[16] = "";
    if (scanf(" %15[^;];", word) != 1) exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

static int pending = -1;

static void nibble(int value) {
    if (pending < 0) {
        pending = value;
    } else {
        putchar(pending << 4 | value);
        pending = -1;
    }
}

static int copy(int offset) {
    int value = field(), rest = value + offset;
    for (; rest > 7; rest >>= 3) nibble(8 | (rest & 7));
    nibble(rest);
    return value;
}

int main(void) {
    int count = copy(-1);
    copy(0);
    while (count--)
        if (!copy(0))
            for (int i = 0; i < 4; i++) copy(i == 3);
    for (int i = 0; i < 84; i++) copy(i % 3 == 0);
    for (int i = 0; i < 32; i++) copy(1);
    nibble(0);
    return 0;
}
