#include <cstdio>
#include <random>
#include <vector>

const int DIE = 4;
std::minstd_rand gen(17);

int pick(int n) { return gen() % n; }

void chance(int &pos) {
    if (pos != 7 && pos != 22 && pos != 36) return;
    const int r = pos < 15 ? 15 : pos < 25 ? 25 : 5, u = pos == 22 ? 28 : 12;
    const int cards[16] = {0, 10, 11, 24, 39, 5, r, r, u, pos - 3, pos, pos, pos, pos, pos, pos};
    pos = cards[pick(16)];
}

int chest(int pos) {
    if (pos != 2 && pos != 17 && pos != 33) return pos;
    const int card = pick(16);
    return card == 0 ? 0 : card == 1 ? 10 : pos;
}

int main() {
    const int N = 5000000;
    std::vector<double> freq(40);
    int pos = 0, streak = 0;
    for (int i = 0; i < N; i++) {
        int a = pick(DIE) + 1, b = pick(DIE) + 1;
        streak = a == b ? streak + 1 : 0;
        pos = (pos + a + b) % 40;
        if (streak == 3) pos = 10, streak = 0;
        if (pos == 30) pos = 10;
        chance(pos);
        freq[chest(pos)] += 1.0 / N;
    }
    for (int i = 0; i < 40; i++) printf("freq[%d] = %e\n", i, freq[i]);
}
