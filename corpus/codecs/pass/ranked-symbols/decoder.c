#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const int SEATS[] = {4, 2, 3, 6, 8, 5, 1, 7};
static const int DIGITS[] = {0, 5, 1, 2, 4, 6, 8, 9, 3, 7};
static const int SQUARES[] = {10, 24, 0,  19, 25, 5,  15, 18, 20, 21, 28, 16, 11,
                              26, 31, 27, 12, 32, 39, 29, 17, 34, 14, 35, 4,  8,
                              9,  6,  33, 38, 3,  37, 1,  2,  36, 22, 7,  23, 13};
static const int JAIL[] = {-1, 0, 2, 1};
static const int OWNERS[] = {-1, 0, 1, 2, 3, 7, 4, 6, 5};
static const int STATUS[] = {0, 6, 5, 1, 2, 4, 3}; /* the level, or 6 for a mortgage */
static const int HANDS[] = {0, 1, 2};

static int get(int width) {
    int value = 0;
    while (width--) value = value * 2 + (getchar() & 1);
    return value;
}

static int code(const int *table, int low_bits) {
    int zeros = 0;
    while (!get(1)) zeros++;
    return table[zeros << low_bits | get(low_bits)];
}

int main(void) {
    int seats = code(SEATS, 0);
    printf("%d;%d;", seats, get(3));
    while (seats--) {
        if (get(1)) {
            printf("true;");
            continue;
        }
        int money = 0;
        for (int i = 0; i < 5; i++) money = money * 10 + code(DIGITS, 0);
        int cards = code(HANDS, 0), position = code(SQUARES, 1);
        printf("false;%d;%d;%d;%d;", money, cards, position, position == 10 ? code(JAIL, 0) : -1);
    }
    for (int i = 0; i < 28; i++) {
        int owner = code(OWNERS, 0), status = owner < 0 ? 0 : code(STATUS, 0);
        printf("%d;%s;%d;", owner, status == 6 ? "true" : "false", status % 6);
    }
    for (int i = 1; i <= 32; i++) printf("%d;", i % 16 == 0 && get(1) ? -1 : get(4));
    return 0;
}
