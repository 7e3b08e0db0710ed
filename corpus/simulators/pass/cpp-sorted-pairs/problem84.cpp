#include <algorithm>
#include <iomanip>
#include <iostream>
#include <random>
#include <vector>

constexpr int kSides = 4;
constexpr int kTurns = 6'000'000;

int main() {
  std::mt19937 engine{std::random_device{}()};
  std::uniform_int_distribution<int> die(1, kSides), card(1, 16);

  std::vector<std::pair<int, int>> visits;
  for (int i = 0; i < 40; ++i) visits.emplace_back(0, i);

  int square = 0, doubles = 0;
  for (int turn = 0; turn < kTurns; ++turn) {
    const int first = die(engine);
    const int second = die(engine);
    doubles = (first == second) ? doubles + 1 : 0;
    square = (square + first + second) % 40;

    if (doubles == 3) {
      square = 10;
      doubles = 0;
    } else if (square == 30) {
      square = 10;
    } else if (square == 2 || square == 17 || square == 33) {
      const int c = card(engine);
      if (c == 1) square = 0;
      if (c == 2) square = 10;
    } else if (square == 7 || square == 22 || square == 36) {
      switch (card(engine)) {
        case 1: square = 0; break;
        case 2: square = 10; break;
        case 3: square = 11; break;
        case 4: square = 24; break;
        case 5: square = 39; break;
        case 6: square = 5; break;
        case 7:
        case 8:
          do square = (square + 1) % 40; while (square % 10 != 5);
          break;
        case 9: square = (square == 22) ? 28 : 12; break;
        case 10: square -= 3; break;
        default: break;
      }
    }
    ++visits[square].first;
  }

  std::sort(visits.rbegin(), visits.rend());
  for (int i = 0; i < 3; ++i) std::cout << std::setw(2) << std::setfill('0') << visits[i].second;
  std::cout << '\n';
}
