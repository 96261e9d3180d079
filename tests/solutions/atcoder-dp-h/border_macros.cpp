// expect: wrong border-past-puddle
#include <iostream>
#include <string>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
using ll = long long;
ll dp[1005][1005];
string s[1005];

int main() {
    int h, w;
    cin >> h >> w;
    rep(i, h) cin >> s[i];
    rep(i, h) dp[i][0] = s[i][0] == '.';
    rep(j, w) dp[0][j] = s[0][j] == '.';
    rep(i, h) rep(j, w) {
        if (i && j && s[i][j] == '.') dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    }
    cout << dp[h - 1][w - 1] << endl;
}
