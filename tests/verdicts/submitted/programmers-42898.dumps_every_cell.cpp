// expect: slow
#include <iostream>
#include <vector>
using namespace std;
int dp[101][101];
int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) dp[p[1]][p[0]] = -1;
    dp[0][1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            dp[y][x] = dp[y][x] ? 0 : (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
            for (int i = 1; i <= n; i++) {
                for (int j = 1; j <= m; j++)
                    cout << dp[i][j] << ' ';
                cout << endl;
            }
        }
    return dp[n][m];
}
