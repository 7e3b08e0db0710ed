#include <stdio.h>
#include <string.h>

int main(void) {
    unsigned char data[128], *at = data + 1;
    fread(data, 1, sizeof data, stdin);
    printf("%d;%d;", *data >> 4, *data & 15);
    for (int seats = *data >> 4; seats--;)
        if (*at == 255) {
            printf("true;");
            at++;
        } else {
            printf("false;%d;%d;%d;%d;", at[2] << 8 | at[3], *at >> 6, *at & 63, at[1] - 1);
            at += 4;
        }
    for (int lot = 0; lot < 28; lot++)
        printf("%d;%s;%d;", at[lot] / 10 - 1, at[lot] / 5 % 2 ? "true" : "false",
               memchr(at + 60, lot + 1, 12) ? 5 : at[lot] % 5);
    for (int card = 0; card < 32; card++) printf("%d;", at[28 + card] - 1);
}
