#include <stdio.h>

static int digit(void) { return getchar() - 1; }

int main(void) {
    int head = getchar();
    printf("%d;%d;", head / 8, head % 8);
    for (int i = 0; i < head / 8; i++) {
        int status = getchar();
        if (status == 'B') {
            printf("true;");
            continue;
        }
        int position = digit(), high = digit(), low = digit();
        status--;
        printf("false;%d;%d;%d;%d;", high * 255 + low, status / 4, position, status % 4 - 1);
    }
    for (int i = 0; i < 28; i++) {
        int code = digit();
        printf("%d;%s;%d;", code / 12 - 1, code / 6 % 2 ? "true" : "false", code % 6);
    }
    for (int i = 0; i < 32; i++) printf("%d;", digit() - 1);
    return 0;
}
