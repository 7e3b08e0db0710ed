#include <stdio.h>

int main(void) {
    unsigned char data[1024];
    int size = 0;
    for (signed char byte; (byte = getchar()) != EOF;) data[size++] = byte;
    fwrite(data, 1, size - 16, stdout);
    for (unsigned char *deck = data + size - 16; deck < data + size; deck += 8)
        for (int place = 0, seen = 0; place < 16; place++) {
            int card = deck[place / 2] >> (place % 2 ? 0 : 4) & 15;
            printf("%d;", seen >> card & 1 ? -1 : card);
            seen |= 1 << card;
        }
}
