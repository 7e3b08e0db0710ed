#include <stdio.h>

int main(void)
{
    unsigned short w[128], *p = w;
    unsigned long sum = 0;
    int n = 0, c;
    while ((c = getchar()) != EOF)
        w[n++] = c << 8 | getchar();
    for (int i = 0; i < n - 1; i++)
        sum += w[i];
    if (sum % 0xffff != w[n - 1]) {
        fputs("bad checksum\n", stderr);
        return 1;
    }
    printf("%d;%d;", p[0], p[1]);
    p += 2;
    for (int s = 0; s < w[0]; s++) {
        if (*p++) {
            printf("true;");
        } else {
            printf("false;%d;%d;%d;%d;", p[0], p[1], p[2], (short)p[3]);
            p += 4;
        }
    }
    for (int i = 0; i < 28; i++, p++)
        printf("%d;%s;%d;", (*p >> 8) - 1, *p & 16 ? "true" : "false", *p & 7);
    for (int i = 0; i < 16; i++, p++)
        printf("%d;%d;", (*p >> 8) - 1, (*p & 255) - 1);
    return 0;
}
