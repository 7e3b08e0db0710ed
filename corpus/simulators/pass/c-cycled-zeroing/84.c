#include <stdio.h>
#include <stdlib.h>

void mix(int *d) {
  int i, j, t;
  for (i = 0; i < 16; i++) d[i] = i;
  for (i = 15; i > 0; i--) {
    j = rand() % (i + 1);
    t = d[i]; d[i] = d[j]; d[j] = t;
  }
}

int main() {
  int cnt[40] = {0}, cc[16], ch[16], rail[4] = {5, 15, 25, 35};
  int go[6] = {0, 10, 11, 24, 39, 5};
  int i, k, c, d1, d2, pos = 0, run = 0, icc = 0, ich = 0;

  srand(7);
  mix(cc);
  mix(ch);
  for (i = 0; i < 12000000; i++) {
    d1 = rand() % 4 + 1;
    d2 = rand() % 4 + 1;
    if (d1 == d2) run++; else run = 0;
    pos = (pos + d1 + d2) % 40;
    if (run == 3 || pos == 30) { pos = 10; run = 0; }
    if (pos == 7 || pos == 22 || pos == 36) {
      c = ch[ich]; ich = (ich + 1) % 16;
      if (c < 6) pos = go[c];
      else if (c < 8) pos = rail[(pos + 5) / 10 % 4];
      else if (c == 8) pos = (pos > 12 && pos < 28) ? 28 : 12;
      else if (c == 9) pos -= 3;
      if (c == 1) run = 0;
    }
    if (pos == 2 || pos == 17 || pos == 33) {
      c = cc[icc]; icc = (icc + 1) % 16;
      if (c < 2) pos = go[c];
      if (c == 1) run = 0;
    }
    cnt[pos]++;
  }
  for (k = 0; k < 3; k++) {
    int m = 0;
    for (i = 1; i < 40; i++) if (cnt[i] > cnt[m]) m = i;
    printf("%02d", m);
    cnt[m] = 0;
  }
  puts("");
  return 0;
}
