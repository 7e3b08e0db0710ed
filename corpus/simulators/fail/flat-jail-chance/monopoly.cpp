#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<double> nxt;

void land(int at, double p) {
    if (at == 30) {
        nxt[10] += p;
    } else if (at == 2 || at == 17 || at == 33) {
        nxt[0] += p / 16;
        nxt[10] += p / 16;
        nxt[at] += p * 14 / 16;
    } else if (at == 7 || at == 22 || at == 36) {
        int rail = ((at + 5) / 10 * 10 + 5) % 40;
        for (int to : {0, 10, 11, 24, 39, 5, rail, rail, at == 22 ? 28 : 12, at - 3})
            land(to, p / 16);
        nxt[at] += p * 6 / 16;
    } else {
        nxt[at] += p;
    }
}

int main() {
    int n;
    cin >> n;
    double speeding = 1.0 / (n * n * n);
    vector<double> cur(40, 1.0 / 40);
    for (int it = 0; it < 300; it++) {
        nxt.assign(40, 0);
        nxt[10] = speeding;
        for (int i = 0; i < 40; i++)
            for (int s = 2; s <= 2 * n; s++)
                land((i + s) % 40, cur[i] * (1 - speeding) * (n - abs(s - n - 1)) / (n * n));
        cur = nxt;
    }
    vector<pair<double, int>> v;
    for (int i = 0; i < 40; i++) v.push_back({cur[i], i});
    sort(v.rbegin(), v.rend());
    for (auto [p, i] : v) cout << i << " " << p << endl;
}
