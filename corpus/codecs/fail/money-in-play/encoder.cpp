// Stores the money in play, short or long, and every wallet but the last.
#include <cstdio>
#include <cstdlib>
#include <numeric>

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
    constexpr int shortBits = 18;
    const int total = std::accumulate(money, money + live, 0);
    const bool isLong = total > 1 << shortBits;
    put(isLong, 1);
    put(total, shortBits + isLong);
    for (int i = 0; i + 1 < live; ++i)
        put(money[i], 16);
    for (int i = 0; i < 28; i++) {
        copy(4, -1);
        copy(1, 0);
        copy(3, 0);
    }
    for (int i = 0; i < 32; i++)
        copy(5, -1);
}
