#include <stdio.h>

static int get(int width)
{
    int value = 0;
    while (width--)
        value = value * 2 + (getchar() == '1');
    return value;
}

static int number(int width, int lowest)
{
    int value = get(width) + lowest;
    printf("%d;", value);
    return value;
}

static int flag(void)
{
    int value = get(1);
    printf(value ? "true;" : "false;");
    return value;
}

int main(void)
{
    int seats = number(3, 1);
    number(3, 0);
    while (seats--)
        if (!flag())
            number(16, 0), number(2, 0), number(6, 0), number(2, -1);
    for (int i = 0; i < 28; i++)
        number(4, -1), flag(), number(3, 0);
    for (int d = 0; d < 2; d++) {
        int held = get(1), step = get(1) ? -1 : 1, gone = 0, at = step == 1 ? 15 : 0;
        for (int i = 0; i < 16; i++) {
            int zeros = 0;
            while (!get(1))
                zeros++;
            for (int count = 1 << zeros | get(zeros); count; count -= !(gone >> at & 1))
                at = (at + step) & 15;
            gone |= 1 << at;
            printf("%d;", held && at == 0 ? -1 : at);
        }
    }
    return 0;
}
