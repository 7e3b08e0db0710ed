#include <algorithm>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <valarray>
#include <vector>

using Odds = std::valarray<double>;  // index = 3 * square + doubles

void jail(Odds &o, double p) { o[3 * 10] += p; }

void arrive(Odds &o, int square, int doubles, double p) {
  bool chest = square == 2 || square == 17 || square == 33;
  bool chance = square == 7 || square == 22 || square == 36;
  if (square == 30) return jail(o, p);
  if (chest || chance) {
    arrive(o, 0, doubles, p / 16);
    jail(o, p / 16);
  }
  if (chance) {
    int r = square == 7 ? 15 : square == 22 ? 25 : 5;
    for (int to : {11, 24, 39, 5, r, r, square == 22 ? 28 : 12, square - 3}) arrive(o, to, doubles, p / 16);
  }
  o[3 * square + doubles] += p * (chance ? 6 : chest ? 14 : 16) / 16;
}

int main() {
  int n = 0;
  if (!(std::cin >> n)) {
    std::cerr << "expected the number of sides\n";
    return 1;
  }
  std::vector<Odds> from(120, Odds(120));
  for (int s = 0; s < 120; s++)
    for (int i = 1; i <= n; i++)
      for (int j = 1; j <= n; j++)
        if (i == j && s % 3 == 2) jail(from[s], 1. / n / n);
        else arrive(from[s], (s / 3 + i + j) % 40, i == j ? s % 3 + 1 : 0, 1. / n / n);

  Odds now = from[0];
  for (double change = 1; change > 1e-12;) {
    Odds next(120);
    for (int s = 0; s < 120; s++) next += from[s] * now[s];
    change = Odds(std::abs(next - now)).max();
    now = next;
  }

  auto odds = [&](int s) { return now[3 * s] + now[3 * s + 1] + now[3 * s + 2]; };
  std::vector<int> order(40);
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) { return odds(a) > odds(b); });
  for (int s : order) std::cout << s << ' ' << odds(s) << '\n';
  for (int i = 0; i < 3; i++) std::cout << std::setfill('0') << std::setw(2) << order[i];
  std::cout << '\n';
}
