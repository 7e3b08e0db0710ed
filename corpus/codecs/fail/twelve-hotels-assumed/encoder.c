/* A byte a property, with up to four houses. A table at the end says where each hotel stands. */
#include <stdio.h>
#include <stdlib.h>

enum { HOTELS = 12 };

static int field(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

int main(void) {
    int seats = field(), built = 0;
    char hotels[HOTELS] = {0};
    putchar(seats << 4 | field());
    while (seats--) {
        if (field()) {
            putchar(255);
            continue;
        }
        int money = field(), cards = field();
        putchar(cards << 6 | field());
        printf("%c%c%c", field() + 1, money >> 8, money & 255);
    }
    for (int lot = 1; lot <= 28; lot++) {
        int owner = field(), mortgaged = field(), level = field();
        putchar((owner + 1) * 10 + mortgaged * 5 + level % 5);
        if (level == 5 && built < HOTELS) hotels[built++] = lot;
    }
    for (int left = 32; left--;) putchar(field() + 1);
    fwrite(hotels, 1, HOTELS, stdout);
}
