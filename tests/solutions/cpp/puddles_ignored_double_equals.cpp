// expect: wrong puddles-ignored
#include <vector>
using namespace std;

bool wet[101][101];
int dp[101][101];

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) wet[p[1]][p[0]] == true;
    dp[1][0] = 1;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++)
            if (!wet[i][j]) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    return dp[n][m];
}
