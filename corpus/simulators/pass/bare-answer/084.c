/* Prints 101524. */
#include <stdio.h>
#include <stdlib.h>

#define R(n) (int)(drand48() * (n))

int main(void)
{
	int c[40] = {0}, p = 0, d = 0;

	srand48(1);
	for (int i = 0; i < 5000000; i++, c[p]++) {
		int a = R(4), b = R(4), k;
		d = a == b ? d % 3 + 1 : 0;
		p = (p + a + b + 2) % 40;
		if (d == 3 || p == 30)
			p = 10;
		if ((p == 7 || p == 22 || p == 36) && (k = R(16)) < 10) {
			int r = (p + 5) / 10 % 4 * 10 + 5;
			p = (int[]){0, 10, 11, 24, 39, 5, r, r, p == 22 ? 28 : 12, p - 3}[k];
		}
		if ((p == 2 || p == 17 || p == 33) && (k = R(16)) < 2)
			p = 10 * k;
	}
	for (int n = 0; n < 3; n++) {
		int best = 0;
		for (int i = 1; i < 40; i++)
			if (c[i] > c[best])
				best = i;
		printf("%02d", best);
		c[best] = -1;
	}
	putchar('\n');
}
