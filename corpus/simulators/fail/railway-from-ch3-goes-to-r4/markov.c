#include <stdio.h>
#include <stdlib.h>
#include <string.h>

double T[120][120], v[120], w[120];

void add(int from, int sq, int d, double p) {
  if (sq == 30) sq = 10;
  if (sq == 7 || sq == 22 || sq == 36) {
    int r = sq < 15 ? 15 : sq < 25 ? 25 : 35;
    int u = (sq > 12 && sq < 28) ? 28 : 12;
    int to[10] = {0, 10, 11, 24, 39, 5, r, r, u, sq - 3};
    for (int k = 0; k < 10; k++) add(from, to[k], d, p / 16);
    p *= 0.375;
  } else if (sq == 2 || sq == 17 || sq == 33) {
    add(from, 0, d, p / 16);
    add(from, 10, d, p / 16);
    p *= 0.875;
  }
  T[from][40 * d + sq] += p;
}

int main(int argc, char **argv) {
  int n = argc > 1 ? atoi(argv[1]) : 4;
  for (int s = 0; s < 120; s++)
    for (int a = 1; a <= n; a++)
      for (int b = 1; b <= n; b++) {
        if (a == b && s >= 80) add(s, 10, 0, 1.0 / n / n);
        else add(s, (s + a + b) % 40, a == b ? s / 40 + 1 : 0, 1.0 / n / n);
      }
  v[0] = 1;
  for (int t = 0; t < 500; t++) {
    memset(w, 0, sizeof w);
    for (int i = 0; i < 120; i++)
      for (int j = 0; j < 120; j++) w[j] += v[i] * T[i][j];
    memcpy(v, w, sizeof v);
  }
  for (int i = 0; i < 40; i++)
    printf("%02d: %6.3f%s", i, 100 * (v[i] + v[i + 40] + v[i + 80]), i % 5 == 4 ? "\n" : "   ");
}
