#include <stdio.h>
#include <stdlib.h>
#include <time.h>

unsigned long tally[40];

int main(int argc, char **argv)
{
    int where = 0, pairs = 0, i, j;
    long t;

    srand((unsigned) time(0));
    for (t = 0; t < 10000000; t++)
    {
        int x = rand() % 4 + 1;
        int y = rand() % 4 + 1;

        pairs = (x == y) ? pairs + 1 : 0;
        where = (where + x + y) % 40;
        if (pairs == 3)
        {
            pairs = 0;
            where = 10;
        }
        if (where == 7 || where == 22 || where == 36)
        {
            switch (rand() % 16)
            {
            case 0:
                where = 0;
                break;
            case 1:
                where = 10;
                break;
            case 2:
                where = 11;
                break;
            case 3:
                where = 24;
                break;
            case 4:
                where = 39;
            case 5:
                where = 5;
                break;
            case 6:
            case 7:
                while (where % 10 != 5)
                    where = (where + 1) % 40;
                break;
            case 8:
                where = (where == 22) ? 28 : 12;
                break;
            case 9:
                where -= 3;
                break;
            }
        }
        if (where == 2 || where == 17 || where == 33)
        {
            int card = rand() % 16;
            if (card < 2)
                where = card * 10;
        }
        if (where == 30)
            where = 10;
        tally[where]++;
    }

    printf("Answer: ");
    for (i = 0; i < 3; i++)
    {
        int best = 0;
        for (j = 0; j < 40; j++)
            if (tally[j] > tally[best])
                best = j;
        printf("%02d", best);
        tally[best] = 0;
    }
    printf("\n");
    return 0;
}
