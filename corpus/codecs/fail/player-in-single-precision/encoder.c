/* Each player is one float, negative if bankrupt. Every other field is a byte. */
#include <stdio.h>
#include <stdlib.h>

static int field(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

int main(void) {
    int seats = field();
    putchar(seats * 8 + field());
    while (seats--) {
        float code = -1;
        if (!field()) {
            int money = field(), cards = field(), position = field(), jail = field();
            code = (cards * 65536 + money) * 128 + (jail < 0 ? position : 64 + jail);
        }
        fwrite(&code, sizeof code, 1, stdout);
    }
    for (int left = 116; left--;) putchar(field() + 1);
}
