// expect: wrong uninitialised
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    int wet[101][101];
    vector<vector<int>> dp(n + 1, vector<int>(m + 1, 0));
    for (auto p : puddles) wet[p[1]][p[0]] = 1;
    dp[0][1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            if (wet[y][x] == 0) dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
    return dp[n][m];
}
