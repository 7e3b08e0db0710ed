#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#define ROLLS 100000000

static uint64_t weyl = 20240229;

static inline uint64_t next64(void) {
  __uint128_t m = (__uint128_t)(weyl += 0xa0761d6478bd642f) * (weyl ^ 0xe7037ed1a0b428db);
  return (uint64_t)(m >> 64) ^ (uint64_t)m;
}

/* ch[k][s] is where the k-th card of the pile sends a token on s. */
static uint8_t ch[16][128], cc[16][40], on_ch[128], on_cc[40];

static void deal(int order[16]) {
  for (int i = 0; i < 16; i++) {
    int j = next64() % (i + 1);
    order[i] = order[j];
    order[j] = i;
  }
}

int main(int argc, char **argv) {
  uint64_t sides = argc > 1 ? strtoul(argv[1], 0, 10) : 4, count[40] = {0};
  int a[16] = {0}, b[16] = {0};
  deal(a);
  deal(b);
  for (int k = 0; k < 16; k++)
    for (int t = 0; t < 128; t++) {
      int s = t % 40, r = (s + 5) / 10 % 4 * 10 + 5;
      int to[] = {0, 10, 11, 24, 39, 5, r, r, s == 22 ? 28 : 12, s - 3};
      on_ch[t] = s == 7 || s == 22 || s == 36;
      on_cc[s] = s == 2 || s == 17 || s == 33;
      ch[k][t] = on_ch[t] && a[k] < 10 ? to[a[k]] : s == 30 ? 10 : s;
      cc[k][s] = on_cc[s] && b[k] < 2 ? to[b[k]] : s;
    }

  unsigned at = 0, run = 0, i = 0, j = 0;
  for (int n = 0; n < ROLLS; n++) {
    uint64_t bits = next64();
    unsigned x = (bits >> 32) * sides >> 32, y = (uint32_t)bits * sides >> 32;
    run = (run + 1) * (x == y);
    unsigned t = at + x + y + 2;
    if (run == 3) t = 10, run = 0;
    unsigned s = ch[i % 16][t];
    at = cc[j % 16][s];
    i += on_ch[t];
    j += on_cc[s];
    count[at]++;
  }
  for (int s = 0; s < 40; s++) printf("%02d %10" PRIu64 " %9.6f%%\n", s, count[s], 100.0 * count[s] / ROLLS);
}
