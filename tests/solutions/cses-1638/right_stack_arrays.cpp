// expect: pass
#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i, a, b) for (int i = (a); i < (b); i++)
const int MOD = 1e9 + 7;

signed main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
    freopen("output.txt", "w", stdout);
#endif
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n;
    cin >> n;
    char grid[n][n];
    int dp[1100][1100];
    rep(i, 0, n) rep(j, 0, n) cin >> grid[i][j];
    rep(i, 0, n) rep(j, 0, n) {
        dp[i][j] = i + j == 0;
        if (i) dp[i][j] += dp[i - 1][j];
        if (j) dp[i][j] += dp[i][j - 1];
        dp[i][j] = grid[i][j] == '*' ? 0 : dp[i][j] % MOD;
    }
    cout << dp[n - 1][n - 1];
    cerr << "Time elapsed: " << 1.0 * clock() / CLOCKS_PER_SEC << " s\n";
}
