#include <cstdio>

int take() {
    int zeros = 0, value = 1;
    while (std::getchar() == '0') zeros++;
    while (zeros--) value = value * 2 + (std::getchar() == '1');
    return value;
}

int number() {
    int value = take() - 2;
    std::printf("%d;", value);
    return value;
}

bool flag() {
    bool value = take() == 2;
    std::printf(value ? "true;" : "false;");
    return value;
}

int main() {
    int seats = number();
    number();
    while (seats--)
        if (!flag()) number(), number(), number(), number();
    for (int left = 28; left--;) number(), flag(), number();
    for (int left = 32; left--;) number();
}
