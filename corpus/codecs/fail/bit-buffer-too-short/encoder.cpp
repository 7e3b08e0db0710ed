// Every field in Elias gamma code, gathered in a buffer that real games never fill.
#include <array>
#include <bit>
#include <cstdio>
#include <cstdlib>

int main() {
    std::array<char, 928> bits;
    std::size_t used = 0;
    for (char word[8]; std::scanf("%7[^;\n];", word) == 1;) {
        unsigned value = *word == 'f' ? 1 : *word == 't' ? 2 : std::atoi(word) + 2;
        for (int place = 2 * std::bit_width(value) - 1; place-- && used < bits.size();)
            bits[used++] = place < 32 && value >> place & 1 ? '1' : '0';
    }
    std::fwrite(bits.data(), 1, used, stdout);
}
