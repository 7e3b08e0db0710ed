#include <stdio.h>

int main(void) {
    int head = getchar();
    printf("%d;%d;", head / 8, head % 8);
    for (int seat = 0; seat < head / 8; seat++) {
        float stored;
        fread(&stored, sizeof stored, 1, stdin);
        int code = stored, place = code % 128;
        if (code < 0) printf("true;");
        else printf("false;%d;%d;%d;%d;", code / 128 % 65536, code / 128 / 65536,
                    place < 64 ? place : 10, place < 64 ? -1 : place - 64);
    }
    for (int at = 0; at < 116; at++) {
        int value = getchar() - 1;
        if (at < 84 && at % 3 == 1) printf(value ? "true;" : "false;");
        else printf("%d;", value);
    }
}
