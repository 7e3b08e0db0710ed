#include <stdio.h>

static int byte(void)
{
    int c = getchar();
    return c != 0xdb ? c : getchar() == 0xdc ? 0xc0 : 0xdb;
}

int main(void)
{
    int head = byte(), deck[32];
    printf("%d;%d;", head >> 4, head & 15);
    for (int s = 0; s < head >> 4; s++) {
        int tag = byte(), place = tag % 43;
        if (tag == 255) {
            printf("true;");
            continue;
        }
        int money = byte() << 8;
        money |= byte();
        printf("false;%d;%d;%d;%d;", money, tag / 43, place < 40 ? place : 10,
               place < 40 ? -1 : place - 40);
    }
    for (int i = 0; i < 28; i++) {
        int b = byte();
        printf("%d;%s;%d;", (b >> 4) - 1, b & 8 ? "true" : "false", b & 7);
    }
    for (int i = 0; i < 32; i += 2) {
        int b = byte();
        deck[i] = b >> 4;
        deck[i + 1] = b & 15;
    }
    int held = byte();
    for (int i = 0; i < 32; i++)
        printf("%d;", i % 16 == 15 && held >> i / 16 & 1 ? -1 : deck[i]);
    return 0;
}
