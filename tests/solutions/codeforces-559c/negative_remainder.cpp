// expect: wrong negative-remainder
#include <algorithm>
#include <cstdio>
using namespace std;
typedef long long ll;
const ll MOD = 1000000007;
ll fact[200001], inv[200001], dp[2005];
pair<int, int> trap[2005];

ll power(ll a, ll b) { return b ? power(a * a % MOD, b / 2) * (b % 2 ? a : 1) % MOD : 1; }
ll ways(int a, int b) { return fact[a + b] * inv[a] % MOD * inv[b] % MOD; }

int main() {
    int h, w, m;
    scanf("%d %d %d", &h, &w, &m);
    fact[0] = 1;
    for (int i = 1; i <= h + w; i++) fact[i] = fact[i - 1] * i % MOD;
    inv[h + w] = power(fact[h + w], MOD - 2);
    for (int i = h + w; i > 0; i--) inv[i - 1] = inv[i] * i % MOD;
    for (int i = 0; i < m; i++) scanf("%d %d", &trap[i].first, &trap[i].second);
    trap[m] = {h, w};
    sort(trap, trap + m);
    for (int i = 0; i <= m; i++) {
        dp[i] = ways(trap[i].first - 1, trap[i].second - 1);
        for (int j = 0; j < i; j++) {
            if (trap[j].second > trap[i].second) continue;
            ll through = dp[j] * ways(trap[i].first - trap[j].first, trap[i].second - trap[j].second) % MOD;
            dp[i] = (dp[i] - through) % MOD;
        }
    }
    printf("%lld\n", dp[m]);
}
