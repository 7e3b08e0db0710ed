// Players from poorest to richest, so that each fortune is a step up from the last.
#include <cstdio>
#include <cstdlib>
#include <map>

int field() {
    char word[8];
    std::scanf("%7[^;];", word);
    return *word == 't' ? 1 : std::atoi(word);
}

int main() {
    int seats = field(), last = 0;
    std::printf("%c", seats * 8 + field());
    std::map<int, int> by_money;
    for (int seat = 0; seat < seats; seat++) {
        if (field()) continue;
        int money = field(), cards = field(), position = field(), jail = field();
        by_money[money] = ((cards * 40 + position) * 4 + jail + 1) * 8 + seat;
    }
    for (int left = 116; left--;) std::putchar('B' + field());
    for (auto [money, rest] : by_money) {
        std::printf("%x+%x ", money - last, rest);
        last = money;
    }
}
