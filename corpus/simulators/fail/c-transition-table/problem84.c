#include <stdio.h>
#include <stdlib.h>

#define N 120
#define STATE(sq, d) ((d) * 40 + (sq))
#define GO 0
#define R1 5
#define JAIL 10
#define C1 12
#define E3 24
#define H2 39

typedef struct { double p; int sq; } entry;

const int sides = 4;
double M[N][N], v[N], w[N];
entry result[40];

int cmp(const void *a, const void *b)
{
   double d = ((entry *)b)->p - ((entry *)a)->p;
   return d > 0 ? 1 : d < 0 ? -1 : 0;
}

int card(int sq, int k)
{
   int r = sq == 7 ? 15 : sq == 22 ? 25 : 5;
   int ch[10] = { GO, JAIL, C1, E3, H2, R1, r, r, sq == 22 ? 28 : 12, sq - 3 };
   if (sq == 30) return JAIL;
   if ((sq == 2 || sq == 17 || sq == 33) && k < 2) return k ? JAIL : GO;
   if ((sq == 7 || sq == 22 || sq == 36) && k < 10) return ch[k];
   return sq;
}

int main(void)
{
   int i, j, a, b, k;
   for (i = 0; i < N; i++)
      for (a = 1; a <= sides; a++)
         for (b = 1; b <= sides; b++)
            for (k = 0; k < 16; k++) {
               int d = a == b ? i / 40 + 1 : 0;
               j = d == 3 ? STATE(JAIL, 0) : STATE(card((i + a + b) % 40, k), d);
               M[i][j] += 1.0 / (16 * sides * sides);
            }
   v[0] = 1;
   for (k = 0; k < 10000; k++) {
      for (j = 0; j < N; j++)
         for (w[j] = 0, i = 0; i < N; i++) w[j] += v[i] * M[i][j];
      for (j = 0; j < N; j++) v[j] = w[j];
   }
   for (i = 0; i < N; i++) {
      result[i % 40].sq = i % 40;
      result[i % 40].p += v[i];
   }
   qsort(result, 40, sizeof(entry), cmp);
   for (i = 0; i < 3; i++) printf("%02d", result[i].sq);
   putchar('\n');
   return 0;
}
