#include <stdio.h>

#define D 4

double T[40][40];

void add(int from, int to, double p)
{
    int i;
    if (to == 7 || to == 22 || to == 36) {
        int rr = ((to + 5) / 10 * 10 + 5) % 40;
        int c[] = {0, 10, 11, 24, 39, 5, rr, rr, to == 22 ? 28 : 12, to - 3};
        for (i = 0; i < 10; i++) add(from, c[i], p / 16);
        p *= 6.0 / 16;
    } else if (to == 2 || to == 17 || to == 33) {
        add(from, 0, p / 16);
        add(from, 10, p / 16);
        p *= 14.0 / 16;
    } else if (to == 30) {
        to = 10;
    }
    T[from][to] += p;
}

int main(void)
{
    double v[40] = {1}, w[40];
    int i, j, k;

    for (i = 0; i < 40; i++)
        for (j = 1; j <= D; j++)
            for (k = 1; k <= D; k++)
                add(i, (i + j + k) % 40, 1.0 / (D * D));

    for (k = 0; k < 1000; k++) {
        for (j = 0; j < 40; j++)
            for (w[j] = 0, i = 0; i < 40; i++) w[j] += v[i] * T[i][j];
        for (j = 0; j < 40; j++) v[j] = w[j];
    }

    for (k = 0; k < 3; k++) {
        for (j = 0, i = 1; i < 40; i++)
            if (v[i] > v[j]) j = i;
        printf("%02d", j);
        v[j] = -1;
    }
    putchar('\n');
    return 0;
}
