/* The text as it is, down to the decks. Those take a nibble a card, and -1 becomes 15. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    char line[1024], *words[200];
    int count = 0;
    scanf("%1023s", line);
    for (char *word = strtok(line, ";"); word; word = strtok(NULL, ";")) words[count++] = word;
    for (int at = 0; at < count - 32; at++) printf("%s;", words[at]);
    for (int at = count - 32; at < count; at += 2)
        putchar(atoi(words[at]) << 4 | (atoi(words[at + 1]) & 15));
}
