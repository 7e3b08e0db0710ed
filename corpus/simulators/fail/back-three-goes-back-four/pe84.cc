#include <array>
#include <cstdio>
#include <cstdlib>
#include <random>

class Token {
 public:
  explicit Token(int sides) : sides_(sides) {}

  int Roll() {
    const int a = 1 + rng_() % sides_, b = 1 + rng_() % sides_;
    if (a != b) {
      doubles_ = 0;
    } else if (++doubles_ == 3) {
      doubles_ = 0;
      return at_ = 10;
    }
    Advance(a + b);
    if (at_ == 7 || at_ == 22 || at_ == 36) Chance(rng_() % 16);
    if (at_ == 2 || at_ == 17 || at_ == 33) Chest(rng_() % 16);
    if (at_ == 30) at_ = 10;
    return at_;
  }

 private:
  void Advance(int steps) { at_ = (at_ + steps) % 40; }
  void Chest(int card) {
    if (card < 2) at_ = 10 * card;
  }
  void Chance(int card) {
    static constexpr int kTargets[] = {0, 10, 11, 24, 39, 5};
    if (card < 6) at_ = kTargets[card];
    if (card == 6 || card == 7) while (at_ % 10 != 5) Advance(1);
    if (card == 8) while (at_ != 12 && at_ != 28) Advance(1);
    if (card == 9) Advance(39 - 3);
  }

  std::mt19937 rng_{12345};
  int sides_, at_ = 0, doubles_ = 0;
};

int main(int argc, char* argv[]) {
  constexpr int kRolls = 5'000'000;
  Token token(argc > 1 ? std::atoi(argv[1]) : 4);
  std::array<int, 40> visits{};
  for (int i = 0; i < kRolls; ++i) ++visits[token.Roll()];
  std::puts("square,visits,share");
  for (int i = 0; i < 40; ++i) std::printf("%d,%d,%f\n", i, visits[i], 1.0 * visits[i] / kRolls);
}
