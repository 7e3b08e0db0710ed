#include <cstdint>
#include <iomanip>
#include <iostream>
#include <map>
#include <string>

static int randint(int low, int high) {
    static std::uint64_t s = 42;
    std::uint64_t z = s += 0x9e3779b97f4a7c15;
    z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
    z = (z ^ z >> 27) * 0x94d049bb133111eb;
    return low + int((z >> 32) * (high - low + 1) >> 32);
}

int main(int argc, char **argv) {
    const int faces = argc > 1 ? std::stoi(argv[1]) : 4;
    const long samples = 10000000;
    long landed[40] = {};

    for (long i = 0, at = 0, pairs = 0; i < samples; ++landed[at], ++i) {
        int d1 = randint(1, faces), d2 = randint(1, faces);
        pairs = d1 == d2 ? pairs + 1 : 0;
        at = (at + d1 + d2) % 40;
        if (pairs == 3 || at == 30) {
            at = 10;
            pairs %= 3;
            continue;
        }
        if (at == 7 || at == 22 || at == 36) {
            long rail = at == 36 ? 5 : at == 22 ? 25 : 15;
            long to[] = {0, 10, 11, 24, 39, 5, rail, rail, at == 22 ? 28 : 12, at - 3};
            if (int card = randint(0, 16); card < 10) at = to[card];
        }
        if (at == 2 || at == 17 || at == 33)
            if (int card = randint(0, 16); card < 2) at = card ? 10 : 0;
    }

    std::multimap<long, int, std::greater<>> ranked;
    for (int i = 0; i < 40; ++i) ranked.emplace(landed[i], i);
    std::cout << "Simulated " << samples << " rolls of 2d" << faces << "\n";
    for (auto [n, square] : ranked)
        std::cout << std::setw(2) << square << " -> " << 100.0 * n / samples << " %\n";
}
