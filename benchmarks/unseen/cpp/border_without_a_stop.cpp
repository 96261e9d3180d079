#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> map(n, vector<int>(m, 0));
    vector<vector<int>> dp(n, vector<int>(m, 0));
    for (size_t i = 0; i < puddles.size(); i++) {
        map[puddles[i][1] - 1][puddles[i][0] - 1] = 1;
    }
    for (int i = 0; i < n; i++) {
        dp[i][0] = map[i][0] ? 0 : 1;
    }
    for (int j = 0; j < m; j++) {
        dp[0][j] = map[0][j] ? 0 : 1;
    }
    for (int i = 1; i < n; i++)
        for (int j = 1; j < m; j++)
            if (!map[i][j]) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    return dp[n - 1][m - 1];
}
