#include <stdio.h>
#include <stdlib.h>

const char *name[] = {"GO", "A1", "CC1", "A2", "T1", "R1", "B1", "CH1", "B2", "B3",
                      "JAIL", "C1", "U1", "C2", "C3", "R2", "D1", "CC2", "D2", "D3",
                      "FP", "E1", "CH2", "E2", "E3", "R3", "F1", "F2", "U2", "F3",
                      "G2J", "G1", "G2", "CC3", "G3", "R4", "CH3", "H1", "T2", "H2"};
long visits[40], total;
int here;

int next(char kind) {
  int s = here;
  while (name[s][0] != kind) s = (s + 1) % 40;
  return s;
}

void visit(int square) {
  here = square;
  visits[here]++;
  total++;
  if (here == 30) {
    visit(10);
  } else if (name[here][1] == 'C') {
    int card = lrand48() >> 27;
    if (card < 2) visit(card * 10);
  } else if (name[here][1] == 'H') {
    int card = lrand48() >> 27;
    int to[] = {0, 10, 11, 24, 39, 5, next('R'), next('R'), next('U'), here - 3};
    if (card < 10) visit(to[card]);
  }
}

int main(int argc, char **argv) {
  int sides = argc > 1 ? atoi(argv[1]) : 4, doubles = 0;
  srand48(2);
  for (int i = 0; i < 3000000; i++) {
    int a = 1 + drand48() * sides, b = 1 + drand48() * sides;
    doubles = a == b ? doubles % 3 + 1 : 0;
    visit(doubles == 3 ? 10 : (here + a + b) % 40);
  }
  for (int s = 0; s < 40; s++) printf("%-5s%5.2f%%\n", name[s], 100.0 * visits[s] / total);
}
