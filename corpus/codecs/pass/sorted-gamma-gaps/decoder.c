#include <stdio.h>

static int get(int width)
{
    int value = 0;
    while (width--)
        value = value * 2 + (getchar() == '1');
    return value;
}

int main(void)
{
    int money[8], bust[8], rest[8], live = 0, mover = 0;
    int seats = get(3) + 1, turn = get(3);
    for (int s = 0; s < seats; s++)
        if (!(bust[s] = get(1))) {
            mover += s < turn;
            rest[live++] = get(10);
        }
    for (int n = 0, below = 0; n < live; n++) {
        int who = get(3), zeros = 0;
        while (!get(1))
            zeros++;
        money[who] = below += (1 << zeros) + get(zeros) - 1;
    }
    printf("%d;%d;", seats, turn);
    for (int s = 0, i = 0; s < seats; s++) {
        if (bust[s]) {
            printf("true;");
            continue;
        }
        printf("false;%d;%d;%d;%d;", money[i], rest[i] >> 8, rest[i] >> 2 & 63, (rest[i] & 3) - 1);
        i++;
    }
    for (int i = 0; i < 28; i++) {
        printf("%d;", get(4) - 1);
        printf("%s;", get(1) ? "true" : "false");
        printf("%d;", get(3));
    }
    for (int i = 0; i < 32; i++)
        printf("%d;", get(5) - 1);
    return 0;
}
