// The mover's money is a sign and a distance from the others' mean, modulo 65536.
#include <cstdint>
#include <cstdio>
#include <cstdlib>

static int field(void)
{
    char word[16];
    if (scanf(" %15[^;];", word) != 1)
        exit(1);
    return word[0] == 't' ? 1 : atoi(word);
}

static void put(unsigned value, int width)
{
    while (width--)
        putchar('0' + (value >> width & 1));
}

static int copy(int width, int lowest)
{
    int value = field();
    put(value - lowest, width);
    return value;
}

int main()
{
    int money[8], live = 0;
    int seats = copy(3, 1), turn = copy(3, 0), mover = 0;
    for (int s = 0; s < seats; s++) {
        if (copy(1, 0))
            continue;
        mover += s < turn;
        money[live++] = field();
        copy(2, 0);
        copy(6, 0);
        copy(2, -1);
    }
    int sum = 0;
    for (int i = 0; i < live; ++i)
        if (i != mover) {
            put(money[i], 16);
            sum += money[i];
        }
    const auto lead = static_cast<std::int16_t>(money[mover] - (live > 1 ? sum / (live - 1) : 1500));
    put(lead < 0, 1);
    put(std::abs(lead), 15);
    for (int i = 0; i < 28; i++) {
        copy(4, -1);
        copy(1, 0);
        copy(3, 0);
    }
    for (int i = 0; i < 32; i++)
        copy(5, -1);
}
