/* Equal properties in a row share a record: a count for unowned ones, two bytes for owned ones. */
#include <stdio.h>
#include <stdlib.h>

static int field(void) {
    char word[8];
    scanf("%7[^;];", word);
    return *word == 't' ? 1 : atoi(word);
}

int main(void) {
    int seats = field(), lots[28];
    printf("%d%d", seats, field());
    while (seats--)
        if (field()) putchar('!');
        else for (int left = 4; left--;) printf("%x,", field() + 1);
    for (int lot = 0; lot < 28; lot++) {
        int owner = field(), mortgaged = field(), level = field();
        lots[lot] = owner < 0 ? -1 : owner << 4 | mortgaged << 3 | level;
    }
    for (int lot = 0, run; lot < 28; lot += run) {
        for (run = 1; lot + run < 28 && lots[lot + run] == lots[lot];) run++;
        if (lots[lot] < 0) putchar(128 | run);
        else printf("%c%c", lots[lot] >> 4, ((run - 1) << 4 | (lots[lot] & 15)) & 255);
    }
    for (int left = 32; left--;) putchar('b' + field());
}
