#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>
using namespace std;

struct Edge { int from, to; double p; };
vector<Edge> edges;

int nextRail(int s) { while (s % 10 != 5) s = (s + 1) % 40; return s; }
int nextUtility(int s) { while (s != 12) s = (s + 1) % 40; return s; }

void link(int from, int s, int run, double p) {
    vector<int> deck;
    if (s == 30) s = 10;
    if (s == 2 || s == 17 || s == 33) deck = {0, 10};
    if (s == 7 || s == 22 || s == 36)
        deck = {0, 10, 11, 24, 39, 5, nextRail(s), nextRail(s), nextUtility(s), s - 3};
    for (int t : deck) link(from, t, run, p / 16);
    edges.push_back({from, s * 3 + run, p * (16 - deck.size()) / 16});
}

int main(int argc, char** argv) {
    int n = argc > 1 ? atoi(argv[1]) : 4;
    for (int u = 0; u < 120; u++)
        for (int a = 1; a <= n; a++)
            for (int b = 1; b <= n; b++) {
                int run = a == b ? u % 3 + 1 : 0;
                link(u, run == 3 ? 10 : (u / 3 + a + b) % 40, run % 3, 1.0 / n / n);
            }

    const int steps = 600;
    vector<double> x(120), mean(40);
    x[0] = 1;
    for (int t = 0; t < steps; t++) {
        vector<double> y(120);
        for (auto& e : edges) y[e.to] += x[e.from] * e.p;
        x.swap(y);
        for (int u = 0; u < 120; u++) mean[u / 3] += x[u] / steps;
    }

    priority_queue<pair<double, int>> best;
    for (int s = 0; s < 40; s++) best.push({x[3 * s] + x[3 * s + 1] + x[3 * s + 2], s});
    for (int k = 0; k < 3; k++, best.pop()) printf("%02d", best.top().second);
    puts("");
}
