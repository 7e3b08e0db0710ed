#include <stdio.h>

int main(void) {
    int seats = getchar() - '0';
    printf("%d;%c;", seats, getchar());
    while (seats--) {
        unsigned m, c, p, j;
        if (scanf("%x,%x,%x,%x,", &m, &c, &p, &j) == 4)
            printf("false;%u;%u;%u;%d;", m - 1, c - 1, p - 1, (int)j - 1);
        else if (getchar()) printf("true;");
    }
    for (int lot = 0; lot < 28;) {
        int head = getchar(), owned = head < 128, tail = owned ? getchar() : 0;
        for (int run = owned ? tail / 16 + 1 : head - 128; run--; lot++)
            printf("%d;%s;%d;", owned ? head : -1, tail & 8 ? "true" : "false", tail & 7);
    }
    for (int left = 32; left--;) printf("%d;", getchar() - 'b');
}
