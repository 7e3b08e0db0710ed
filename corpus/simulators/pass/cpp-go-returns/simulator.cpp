// Renewal argument: the odds of a square are proportional to the expected number of
// visits between two returns to (GO, no doubles pending).
#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <vector>

constexpr int kSides = 4;
using Board = std::array<double, 40>;
using Layers = std::array<Board, 3>;

void drawCards(Board& b) {
    const int chance[3][3] = {{7, 15, 12}, {22, 25, 28}, {36, 5, 12}};
    for (auto& [sq, rail, util] : chance) {
        const double card = b[sq] / 16;
        for (int to : {0, 10, 11, 24, 39, 5, rail, rail, util, sq - 3}) b[to] += card;
        b[sq] = 6 * card;
    }
    for (int sq : {2, 17, 33}) {
        const double card = b[sq] / 16;
        b[0] += card;
        b[10] += card;
        b[sq] = 14 * card;
    }
    b[10] += b[30];
    b[30] = 0;
}

Layers roll(const Layers& from) {
    Layers to{};
    for (int d = 0; d < 3; ++d)
        for (int s = 0; s < 40; ++s)
            for (int x = 1; x <= kSides; ++x)
                for (int y = 1; y <= kSides; ++y) {
                    const int run = x == y ? d + 1 : 0;
                    to[run % 3][run == 3 ? 10 : (s + x + y) % 40] += from[d][s] / (kSides * kSides);
                }
    for (auto& b : to) drawCards(b);
    return to;
}

std::vector<int> ranking(const Layers& visits) {
    std::vector<double> odds(40);
    for (auto& b : visits)
        for (int s = 0; s < 40; ++s) odds[s] += b[s];
    const double length = std::accumulate(odds.begin(), odds.end(), 0.0);
    for (double& p : odds) p /= length;
    std::vector<int> order(40);
    std::iota(order.begin(), order.end(), 0);
    std::partial_sort(order.begin(), order.begin() + 3, order.end(),
                      [&](int a, int b) { return odds[a] > odds[b]; });
    order.resize(3);
    return order;
}

int main() {
    Layers away{}, visits{};
    std::vector<Board> truncated;  // visits within the first 25, 50, ... rolls of a trip
    away[0][0] = 1;
    for (int t = 1; t <= 3000; ++t) {
        away = roll(away);
        for (int d = 0; d < 3; ++d)
            for (int s = 0; s < 40; ++s) visits[d][s] += away[d][s];
        away[0][0] = 0;
        if (t % 25 == 0 && t <= 100) {
            Board b{};
            for (int s = 0; s < 40; ++s) b[s] = visits[0][s] + visits[1][s] + visits[2][s];
            truncated.push_back(b);
        }
    }
    for (int s : ranking(visits)) std::cout << std::setw(2) << std::setfill('0') << s;
    std::cout << std::endl;
}
