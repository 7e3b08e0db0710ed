#include <stdio.h>
#include <stdlib.h>

int chance[16], chest[16], result[40];

void shuffle(int *deck)
{
    for (int i = 0; i < 16; i++) {
        int j = drand48() * (i + 1);
        deck[i] = deck[j];
        deck[j] = i + 1;
    }
}

int take(int *deck)
{
    int card = deck[0];
    for (int i = 0; i < 15; i++)
        deck[i] = deck[i + 1];
    return deck[15] = card;
}

int follow(int card, int pos)
{
    switch (card) {
    case 1: return 0;
    case 2: return 10;
    case 3: return 11;
    case 4: return 24;
    case 5: return 39;
    case 6: return 5;
    case 7: case 8: return pos < 15 ? 15 : pos < 25 ? 25 : 5;
    case 9: return pos > 12 && pos < 28 ? 28 : 12;
    case 10: return pos - 3;
    default: return pos;
    }
}

int main()
{
    int pos = 0, doubles = 0;
    srand48(2015);
    shuffle(chance);
    shuffle(chest);
    for (int n = 0; n < 6000000; n++) {
        int a = 1 + drand48() * 4, b = 1 + drand48() * 4;
        doubles = a == b ? doubles + 1 : 0;
        if (doubles == 3) {
            pos = 10;
            doubles = 0;
        } else {
            pos = (pos + a + b) % 40;
            if (pos == 2 || pos == 17 || pos == 33) {
                int card = take(chest);
                if (card <= 2) pos = follow(card, pos);
            }
            if (pos == 7 || pos == 22 || pos == 36) pos = follow(take(chance), pos);
            if (pos == 30) pos = 10;
        }
        result[pos]++;
    }
    for (int i = 0; i < 40; i++) printf("%s[%d, %d]", i ? ", " : "[", i, result[i]);
    puts("]");
}
