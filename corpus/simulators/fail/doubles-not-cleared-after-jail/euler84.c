#include <stdio.h>
#include <stdlib.h>

#define SIDES 4
#define TURNS 20000000

static unsigned long long x = 88172645463325252ULL;

static int rnd(int n)
{
	x ^= x << 13;
	x ^= x >> 7;
	x ^= x << 17;
	return (x >> 32) * n >> 32;
}

int main(void)
{
	static const int fixed[] = { 0, 10, 11, 24, 39, 5 };
	long hits[40] = { 0 };
	int pos = 0, dbl = 0, i, c;

	for (i = 0; i < TURNS; i++) {
		int a = rnd(SIDES) + 1, b = rnd(SIDES) + 1;

		dbl = a == b ? dbl + 1 : 0;
		pos = dbl >= 3 ? 10 : (pos + a + b) % 40;
		if (pos == 7 || pos == 22 || pos == 36) {
			c = rnd(16);
			if (c < 6)
				pos = fixed[c];
			else if (c < 8)
				pos = pos == 7 ? 15 : pos == 22 ? 25 : 5;
			else if (c == 8)
				pos = pos == 22 ? 28 : 12;
			else if (c == 9)
				pos -= 3;
		}
		if ((pos == 2 || pos == 17 || pos == 33) && (c = rnd(16)) < 2)
			pos = fixed[c];
		if (pos == 30)
			pos = 10;
		hits[pos]++;
	}
	for (i = 0; i < 40; i++)
		printf("%d\t%ld\n", i, hits[i]);
	return 0;
}
