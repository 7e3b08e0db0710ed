#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <utility>
#include <vector>

struct Game {
    std::mt19937 rng{std::random_device{}()};
    std::uniform_int_distribution<int> die, card{0, 15};
    std::vector<int> touched = std::vector<int>(40);  // every square set foot on, even briefly
    std::vector<int> finished = std::vector<int>(40);
    int pos = 0, doubles = 0;

    explicit Game(int sides) : die(1, sides) {}

    void goTo(int square) {
        pos = square;
        ++touched[pos];
        if (pos == 30) {
            goTo(10);
        } else if (pos == 2 || pos == 17 || pos == 33) {
            int c = card(rng);
            if (c < 2) goTo(c ? 10 : 0);
        } else if (pos == 7 || pos == 22 || pos == 36) {
            static const int fixed[] = {0, 10, 11, 24, 39, 5};
            int c = card(rng);
            if (c < 6) goTo(fixed[c]);
            else if (c < 8) goTo(((pos + 5) / 10 * 10 + 5) % 40);
            else if (c == 8) goTo(pos > 12 && pos < 28 ? 28 : 12);
            else if (c == 9) goTo(pos - 3);
        }
    }

    void roll() {
        int a = die(rng), b = die(rng);
        doubles = a == b ? doubles + 1 : 0;
        if (doubles == 3) {
            doubles = 0;
            goTo(10);
        } else {
            goTo((pos + a + b) % 40);
        }
        ++finished[pos];
    }
};

int main(int argc, char* argv[]) {
    Game game(argc > 1 ? std::atoi(argv[1]) : 4);
    for (int i = 0; i < 6000000; ++i) game.roll();
    std::vector<std::pair<int, int>> table;
    for (int s = 0; s < 40; ++s) table.emplace_back(game.finished[s], s);
    std::sort(table.rbegin(), table.rend());
    std::printf("%02d%02d%02d\n", table[0].second, table[1].second, table[2].second);
}
