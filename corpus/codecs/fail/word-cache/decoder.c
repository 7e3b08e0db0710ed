#include <stdio.h>

static int get(int width)
{
    int value = 0;
    while (width--)
        value = value * 2 + (getchar() == '1');
    return value;
}

static void section(int *words, int n)
{
    int cache[16] = {0}, used = 0;
    for (int i = 0; i < n; i++)
        words[i] = get(1) ? cache[get(4)] : (cache[used++] = get(24));
}

int main(void)
{
    int w[8], seats = get(3) + 1;
    printf("%d;%d;", seats, get(3));
    section(w, seats);
    for (int i = 0; i < seats; i++) {
        int cards = (w[i] & 255) / 43, place = (w[i] & 255) % 43;
        if (w[i] == 0xffffff)
            printf("true;");
        else
            printf("false;%d;%d;%d;%d;", w[i] >> 8, cards, place < 40 ? place : 10,
                   place < 40 ? -1 : place - 40);
    }
    section(w, 7);
    for (int i = 0; i < 28; i++) {
        int d = w[i / 4] >> (18 - i % 4 * 6) & 63;
        printf("%d;%s;%d;", d / 7 - 1, d % 7 == 6 ? "true" : "false", d % 7 % 6);
    }
    for (int i = 0; i < 32; i++)
        printf("%d;", get(5) - 1);
    return 0;
}
