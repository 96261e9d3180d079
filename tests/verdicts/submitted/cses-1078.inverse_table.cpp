// expect: pass
#include <bits/stdc++.h>
using namespace std;
#define int long long
const int M = 1e9 + 7, N = 2e6 + 1;
int f[N], g[N], inv[N];
int ways(int a, int b) { return a < 0 || b < 0 ? 0 : f[a + b] * g[a] % M * g[b] % M; }
signed main() {
    int n, m; cin >> n >> m;
    f[0] = f[1] = g[0] = g[1] = inv[1] = 1;
    for (int i = 2; i <= 2 * n; i++) inv[i] = (M - M / i) * inv[M % i] % M, f[i] = f[i - 1] * i % M, g[i] = g[i - 1] * inv[i] % M;
    vector<array<int, 2>> p(m);
    for (auto& q : p) cin >> q[0] >> q[1];
    p.push_back({n, n});
    sort(p.begin(), p.end());
    int d[m + 1] = {0};
    for (int i = 0; i <= m; i++) {
        d[i] = ways(p[i][0] - 1, p[i][1] - 1);
        for (int j = 0; j < i; j++) d[i] = (d[i] + (M - d[j]) * ways(p[i][0] - p[j][0], p[i][1] - p[j][1])) % M;
    }
    cout << d[m] << endl;
}
