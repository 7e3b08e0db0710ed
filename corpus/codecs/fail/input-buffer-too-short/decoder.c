#include <stdio.h>

int main(void) {
    static const char *const WORDS[16] = {"0", "1", "2", "3",    "4",     "5",  "6", "7",
                                          "8", "9", ";", "true", "false", "-1", "",  ""};
    for (int byte; (byte = getchar()) != EOF;) printf("%s%s", WORDS[byte >> 4], WORDS[byte & 15]);
}
