#include <cstdio>

int main() {
    int head = std::getchar(), money[8] = {}, status[8] = {};
    bool solvent[8] = {};
    char rest[116];
    std::fread(rest, 1, sizeof rest, stdin);
    for (unsigned total = 0, step, code; std::scanf("%x+%x", &step, &code) == 2;) {
        solvent[code % 8] = true;
        money[code % 8] = total += step;
        status[code % 8] = code / 8;
    }
    std::printf("%d;%d;", head / 8, head % 8);
    for (int seat = 0; seat < head / 8; seat++)
        if (int code = status[seat]; solvent[seat])
            std::printf("false;%d;%d;%d;%d;", money[seat], code / 160, code / 4 % 40, code % 4 - 1);
        else std::printf("true;");
    for (int at = 0; at < 116; at++)
        if (at < 84 && at % 3 == 1) std::printf(rest[at] == 'B' ? "false;" : "true;");
        else std::printf("%d;", rest[at] - 'B');
}
