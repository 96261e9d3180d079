// expect: wrong or crash
#include <bits/stdc++.h>
using namespace std;
typedef long long ll;
const ll M = 1e9 + 7;
ll f[200005], g[200005], d[2005];
int h, w, n;
ll pw(ll a, ll e) { return e ? pw(a * a % M, e / 2) * (e & 1 ? a : 1) % M : 1; }
ll ways(int a, int b) { return a < 0 || b < 0 ? 0 : f[a + b] * g[a] % M * g[b] % M; }
int main() {
    freopen("in.txt", "r", stdin);
    freopen("out.txt", "w", stdout);
    cin >> h >> w >> n;
    vector<pair<int, int>> p(n);
    for (auto& q : p) cin >> q.first >> q.second;
    p.push_back({h, w});
    sort(p.begin(), p.end());
    f[0] = g[0] = 1;
    for (int i = 1; i <= h + w; i++) f[i] = f[i - 1] * i % M, g[i] = pw(f[i], M - 2);
    for (int i = 0; i <= n; i++) {
        d[i] = ways(p[i].first - 1, p[i].second - 1);
        for (int j = 0; j < i; j++) d[i] = (d[i] + (M - d[j]) * ways(p[i].first - p[j].first, p[i].second - p[j].second)) % M;
    }
    cout << d[n];
}
