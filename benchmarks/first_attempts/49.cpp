#include <string>
#include <vector>

using namespace std;

bool check(int x, int y, vector<vector<int>>& puddles) {
    for (auto& p : puddles)
        if (p[0] == x && p[1] == y) return true;
    return false;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<long long>> dp(n, vector<long long>(m));
    dp[0][0] = 1;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            if (check(j, i, puddles)) continue;
            if (i) dp[i][j] += dp[i-1][j];
            if (j) dp[i][j] += dp[i][j-1];
            dp[i][j] %= 1000000007;
        }
    }
    return dp[n-1][m-1];
}
