#!/bin/bash
awk -v n="${1:-4}" '
function put(sq, run, p,    k, to) {
  if (sq == 30) sq = 10
  if (sq in rail) {
    split("0 10 11 24 39 5 " rail[sq] " " rail[sq] " " util[sq] " " (sq - 3), to, " ")
    for (k = 1; k <= 10; k++) put(to[k] + 0, run, p / 16)
    p *= 6 / 16
  } else if (sq == 2 || sq == 17 || sq == 33) {
    put(0, run, p / 32); put(10, run, p / 32)
    p *= 30 / 32
  }
  new[run * 40 + sq] += p
}
BEGIN {
  rail[7] = 15; rail[22] = 25; rail[36] = 5
  util[7] = 12; util[22] = 28; util[36] = 12
  for (s = 0; s < 120; s++) old[s] = 1 / 120
  for (t = 0; t < 120; t++) {
    for (s = 0; s < 120; s++) {
      p = old[s] / (n * n)
      for (a = 1; a <= n; a++) for (b = 1; b <= n; b++) {
        run = a == b ? int(s / 40) + 1 : 0
        hit[run == 3 ? 10 : run * 40 + (s + a + b) % 40] += p
      }
    }
    for (s = 0; s < 120; s++) { put(s % 40, int(s / 40), hit[s]); hit[s] = 0 }
    for (s = 0; s < 120; s++) { old[s] = new[s]; new[s] = 0 }
  }
  for (s = 0; s < 40; s++) printf "%.4f %02d\n", 100 * (old[s] + old[s + 40] + old[s + 80]), s
}' | LC_ALL=C sort -rn
