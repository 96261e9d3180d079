// expect: pass
#include <bits/stdc++.h>
using namespace std;
int dp[1001];
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n; cin >> n;
    dp[1] = 1;
    for (int i = 0; i < n; i++) {
        string s; cin >> s;
        for (int j = 1; j <= n; j++) dp[j] = s[j - 1] == '*' ? 0 : (dp[j] + dp[j - 1]) % 1000000007;
    }
    cout << dp[n];
}
