#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int roll(int n) { return rand() % n + 1; }

void chest(int &p) {
	int c = roll(16);
	if (c == 0) p = 0;
	else if (c == 1) p = 10;
}

void chance(int &p) {
	int c = roll(16);
	if (c == 1) p = 0;
	else if (c == 2) p = 10;
	else if (c == 3) p = 11;
	else if (c == 4) p = 24;
	else if (c == 5) p = 39;
	else if (c == 6) p = 5;
	else if (c == 7 || c == 8) p = (p == 36 ? 5 : p == 7 ? 15 : 25);
	else if (c == 9) p = (p == 22 ? 28 : 12);
	else if (c == 10) p -= 3;
}

int main() {
	vector<int> hits(40);
	int p = 0, dbl = 0;
	for (int i = 0; i < 10000000; i++) {
		int a = roll(4), b = roll(4);
		if (a == b) dbl++; else dbl = 0;
		p = (p + a + b) % 40;
		if (dbl == 3 || p == 30) p = 10, dbl = 0;
		if (p == 7 || p == 22 || p == 36) chance(p);
		if (p == 2 || p == 17 || p == 33) chest(p);
		hits[p]++;
	}
	vector<int> orig = hits;
	sort(hits.begin(), hits.end(), greater<int>());
	for (int i = 0; i < 3; i++) {
		int k = find(orig.begin(), orig.end(), hits[i]) - orig.begin();
		cout << k / 10 << k % 10;
	}
	cout << endl;
}
