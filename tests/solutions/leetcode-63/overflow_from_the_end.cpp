// expect: crash overflow
class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& g) {
        int m = g.size(), n = g[0].size();
        vector<vector<int>> dp(m + 1, vector<int>(n + 1));
        dp[m][n - 1] = 1;
        for (int i = m - 1; i >= 0; i--)
            for (int j = n - 1; j >= 0; j--)
                if (!g[i][j]) dp[i][j] = dp[i + 1][j] + dp[i][j + 1];
        return dp[0][0];
    }
};
