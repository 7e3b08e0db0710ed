#include <stdio.h>

enum { BANKRUPT = 0xDEAD };

static int word(void) {
    int low = getchar() & 255;
    return low | (getchar() & 255) << 8;
}

int main(void) {
    int head = getchar();
    printf("%d;%d;", head >> 4, head & 15);
    for (int i = 0; i < head >> 4; i++) {
        int money = word();
        if (money == BANKRUPT) {
            printf("true;");
        } else {
            int rest = word();
            printf("false;%d;%d;%d;%d;", money, rest >> 8, rest >> 2 & 63, (rest & 3) - 1);
        }
    }
    for (int i = 0; i < 28; i++) {
        int code = getchar();
        printf("%d;%s;%d;", (code >> 4) - 1, code & 8 ? "true" : "false", code & 7);
    }
    for (int i = 0; i < 32; i++) printf("%d;", getchar() - 1);
    return 0;
}
