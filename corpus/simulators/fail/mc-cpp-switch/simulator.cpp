#include <algorithm>
#include <iomanip>
#include <iostream>
#include <map>
#include <random>

const int SIDES = 4;
const int ROLLS = 6'000'000;

int chance(int from, int card) {
    int to;
    switch (card) {
        case 1: to = 0; break;
        case 2: to = 10; break;
        case 3: to = 11; break;
        case 4: to = 24; break;
        case 5: to = 39; break;
        case 6:
        case 7: to = from == 7 ? 15 : from == 22 ? 25 : 5; break;
        case 8: to = from == 22 ? 28 : 12; break;
        case 9: to = from - 3; break;
        case 10: to = 5;
        default: to = from;
    }
    return to;
}

int main() {
    std::mt19937 gen(std::random_device{}());
    std::uniform_int_distribution<> die(1, SIDES), deck(1, 16);
    long hits[40] = {};
    int pos = 0, doubles = 0;
    for (int i = 0; i < ROLLS; i++) {
        int d1 = die(gen), d2 = die(gen);
        doubles = d1 == d2 ? doubles + 1 : 0;
        pos = doubles == 3 ? 10 : (pos + d1 + d2) % 40;
        doubles %= 3;
        if (pos == 7 || pos == 22 || pos == 36) pos = chance(pos, deck(gen));
        if (pos == 2 || pos == 17 || pos == 33) {
            int card = deck(gen);
            pos = card == 1 ? 0 : card == 2 ? 10 : pos;
        }
        if (pos == 30) pos = 10;
        hits[pos]++;
    }
    std::multimap<long, int, std::greater<long>> ranked;
    for (int s = 0; s < 40; s++) ranked.emplace(hits[s], s);
    auto it = ranked.begin();
    for (int k = 0; k < 3; k++, ++it) std::cout << std::setfill('0') << std::setw(2) << it->second;
    std::cout << '\n';
}
