#include <stdio.h>
#include <stdlib.h>

int pos, cc_index, ch_index;

void community(void) {
    if (cc_index == 0) pos = 0;
    if (cc_index == 1) pos = 10;
    cc_index = (cc_index + 1) % 16;
}

void chance(void) {
    int direct[] = {0, 10, 11, 24, 39, 5};
    if (ch_index < 6) pos = direct[ch_index];
    if (ch_index == 6 || ch_index == 7) pos = pos == 7 ? 15 : pos == 22 ? 25 : 5;
    if (ch_index == 8) pos = pos == 22 ? 28 : 12;
    if (ch_index == 9) pos -= 3;
    ch_index = (ch_index + 1) % 16;
}

int main(int argc, char *argv[]) {
    int sides = argc > 1 ? atoi(argv[1]) : 4;
    int samples = 5000000, doubles = 0, board[40] = {0};
    srand48(0);
    for (int i = 0; i < samples; i++) {
        int d1 = drand48() * sides + 1, d2 = drand48() * sides + 1;
        doubles = d1 == d2 ? doubles + 1 : 0;
        if (doubles > 2) {
            pos = 10;
            doubles = 0;
        } else {
            pos = (pos + d1 + d2) % 40;
            if (pos == 7 || pos == 22 || pos == 36) chance();
            if (pos == 2 || pos == 17 || pos == 33) community();
            if (pos == 30) pos = 10;
        }
        board[pos]++;
    }
    for (int i = 0; i < 40; i++) printf("%.5f ", (double)board[i] / samples);
    printf("\n");
}
