/* The text at two characters a byte, with true, false and -1 cut to one character. */
#include <stdio.h>
#include <string.h>

int main(void) {
    static const char KEPT[] = "0123456789;tf-";
    char line[540];
    int count = 0, byte = 0;
    fgets(line, sizeof line, stdin);
    for (char *at = line; *at; at++) {
        const char *found = strchr(KEPT, *at);
        if (!found || (at > line && at[-1] == '-')) continue;
        byte = (byte << 4 | (found - KEPT)) & 255;
        if (++count % 2 == 0) putchar(byte);
    }
    if (count % 2) putchar(byte << 4 | 15);
}
