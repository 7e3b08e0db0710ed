#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <numeric>
#include <random>

class Pile
{
public:
    explicit Pile(std::mt19937& g)
    {
        std::iota(m_cards.begin(), m_cards.end(), 0);
        std::shuffle(m_cards.begin(), m_cards.end(), g);
    }
    int take() { return m_cards[m_next++ % 16]; }

private:
    std::array<int, 16> m_cards;
    unsigned m_next = 0;
};

class Monopoly
{
public:
    std::array<long, 40> counts{};

    void play(int rolls, int faces = 4)
    {
        std::mt19937 g(std::time(nullptr));
        Pile chance(g), chest(g);
        int field = 0, doubles = 0;
        while (rolls-- > 0)
        {
            int a = g() % faces + 1;
            int b = g() % faces + 1;
            doubles = a == b ? doubles + 1 : 0;
            if (doubles == 3)
            {
                field = 10;
                doubles = 0;
                continue;
            }
            field = (field + a + b) % 40;
            if (field == 7 || field == 22 || field == 36)
            {
                int rail = field == 7 ? 15 : field == 22 ? 25 : 5;
                int to[] = {0, 10, 11, 24, 39, 5, rail, rail, field == 22 ? 28 : 12, field - 3};
                int c = chance.take();
                if (c < 10) field = to[c];
            }
            if (field == 2 || field == 17 || field == 33)
            {
                int c = chest.take();
                if (c == 0) field = 0;
                if (c == 1) field = 10;
            }
            if (field == 30) field = 10;
            counts[field]++;
        }
    }
};

int main()
{
    Monopoly m;
    m.play(10000000);
    std::array<int, 40> id;
    std::iota(id.begin(), id.end(), 0);
    std::partial_sort(id.begin(), id.begin() + 3, id.end(),
                      [&](int l, int r) { return m.counts[l] > m.counts[r]; });
    std::printf("%02d%02d%02d\n", id[0], id[1], id[2]);
}
