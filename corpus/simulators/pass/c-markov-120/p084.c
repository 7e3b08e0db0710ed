/* Push the probability mass around the board until it has settled. */
#include <stdio.h>
#include <string.h>

enum { FACES = 4, GO = 0, JAIL = 10, G2J = 30 };

static double now[3][40], next[3][40];

static void arrive(int run, int sq, double p)
{
	if (sq == G2J) {
		next[0][JAIL] += p;
	} else if (sq == 2 || sq == 17 || sq == 33) {
		next[run][GO] += p / 16;
		next[0][JAIL] += p / 16;
		next[run][sq] += p * 14 / 16;
	} else if (sq == 7 || sq == 22 || sq == 36) {
		next[run][GO] += p / 16;
		next[0][JAIL] += p / 16;
		next[run][11] += p / 16;
		next[run][24] += p / 16;
		next[run][39] += p / 16;
		next[run][5] += p / 16;
		next[run][sq == 7 ? 15 : sq == 22 ? 25 : 5] += p / 8;
		next[run][sq == 22 ? 28 : 12] += p / 16;
		arrive(run, sq - 3, p / 16);
		next[run][sq] += p * 6 / 16;
	} else {
		next[run][sq] += p;
	}
}

int main(void)
{
	double odds[40];
	int rank[40];

	now[0][GO] = 1;
	for (int t = 0; t < 20000; t++) {
		memset(next, 0, sizeof next);
		for (int r = 0; r < 3; r++)
			for (int s = 0; s < 40; s++)
				for (int a = 1; a <= FACES; a++)
					for (int b = 1; b <= FACES; b++) {
						double p = now[r][s] / (FACES * FACES);
						if (a == b && r == 2)
							next[0][JAIL] += p;
						else
							arrive(a == b ? r + 1 : 0, (s + a + b) % 40, p);
					}
		memcpy(now, next, sizeof now);
	}
	for (int s = 0; s < 40; s++) {
		int k = s;
		odds[s] = now[0][s] + now[1][s] + now[2][s];
		for (; k > 0 && odds[rank[k - 1]] < odds[s]; k--)
			rank[k] = rank[k - 1];
		rank[k] = s;
	}
	printf("%02d%02d%02d\n", rank[0], rank[1], rank[2]);
	return 0;
}
