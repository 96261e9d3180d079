// expect: wrong
#include <bits/stdc++.h>
using namespace std;
const long long M = 1e9 + 7;
long long f[2000005], d[3005];
long long pw(long long a, long long e) { return e ? pw(a * a % M, e / 2) * (e & 1 ? a : 1) % M : 1; }
long long ways(int a, int b) { return a < 0 || b < 0 ? 0 : f[a + b] * pw(f[a] * f[b] % M, M - 2) % M; }
int main() {
    int h = 0, w = 0, n = 0;
    cin >> h >> w >> n;
    vector<pair<int, int>> p(n);
    for (auto& [r, c] : p) cin >> r >> c;
    p.push_back({h, w});
    sort(p.begin(), p.end());
    f[0] = 1;
    for (int i = 1; i <= h + w; i++) f[i] = f[i - 1] * i % M;
    for (int i = 0; i <= n; i++) {
        d[i] = ways(p[i].first - 1, p[i].second - 1);
        for (int j = 0; j < i; j++) d[i] = (d[i] + (M - d[j]) * ways(p[i].first - p[j].first, p[i].second - p[j].second)) % M;
    }
    cout << d[n] << "\n";
}
