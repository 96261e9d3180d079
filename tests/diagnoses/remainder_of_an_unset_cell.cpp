#include <iostream>
#include <string>
using namespace std;
int main() {
    int n;
    cin >> n;
    string g[1000];
    for (int i = 0; i < n; i++) cin >> g[i];
    int dp[n][n];
    dp[0][0] = g[0][0] == '.';
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++) {
            if (g[i][j] == '*') continue;
            if (i > 0) dp[i][j] += dp[i - 1][j];
            if (j > 0) dp[i][j] += dp[i][j - 1];
            dp[i][j] %= 1000000007;
        }
    }
    cout << dp[n - 1][n - 1] << endl;
}
