// expect: wrong
#include <cstdio>
char g[1005][1005];
long long dp[1005][1005];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++)
            scanf("%c", &g[i][j]);
    dp[1][1] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= n; j++) {
            if (g[i][j] == '*') dp[i][j] = 0;
            else dp[i][j] = (dp[i][j] + dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
        }
    printf("%lld\n", dp[n][n] % 1000000007);
    return 0;
}
