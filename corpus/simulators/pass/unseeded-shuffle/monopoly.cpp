#include <algorithm>
#include <chrono>
#include <deque>
#include <iostream>
#include <random>
#include <string>
#include <vector>

enum Card { Go = 0, R1 = 5, Jail = 10, C1 = 11, E3 = 24, H2 = 39, Rail, Utility, Back, Nothing };

std::mt19937_64 engine{std::random_device{}()};

struct Pile {
    std::deque<Card> cards;
    Pile(std::initializer_list<Card> moving) : cards(moving) {
        cards.resize(16, Nothing);
        std::shuffle(cards.begin(), cards.end(), engine);
    }
    Card draw() {
        cards.push_back(cards.front());
        cards.pop_front();
        return cards.back();
    }
};

int main(int argc, char **argv) {
    auto start = std::chrono::steady_clock::now();
    const int sides = argc > 1 ? std::stoi(argv[1]) : 4, rolls = 10'000'000;
    std::uniform_int_distribution<int> die(1, sides);
    Pile chance{Go, Jail, C1, E3, H2, R1, Rail, Rail, Utility, Back}, chest{Go, Jail};

    int at = 0, doubles = 0;
    auto obey = [&](Card card) {
        if (card == Jail) doubles = 0;
        if (card < Rail) at = card;
        else if (card == Rail) at = (at + 5) / 10 % 4 * 10 + 5;
        else if (card == Utility) at = at == 22 ? 28 : 12;
        else if (card == Back) at -= 3;
    };

    std::vector<std::pair<int, int>> table;
    for (int i = 0; i < 40; i++) table.emplace_back(0, i);
    for (int i = 0; i < rolls; i++) {
        int a = die(engine), b = die(engine);
        doubles = a == b ? doubles + 1 : 0;
        at = (at + a + b) % 40;
        if (doubles == 3 || at == 30) obey(Jail);
        if (at == 7 || at == 22 || at == 36) obey(chance.draw());
        if (at == 2 || at == 17 || at == 33) obey(chest.draw());
        table[at].first++;
    }

    std::sort(table.rbegin(), table.rend());
    for (auto [n, square] : table) std::cout << "Square " << square << ": " << 100.0 * n / rolls << "%\n";
    std::cout << "Answer: ";
    for (int i = 0; i < 3; i++) std::cout << table[i].second / 10 << table[i].second % 10;
    std::chrono::duration<double, std::milli> took = std::chrono::steady_clock::now() - start;
    std::cout << "\nElapsed: " << took.count() << " ms\n";
}
