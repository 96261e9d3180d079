// expect: slow zero-memo
#include <string>
#include <vector>
using namespace std;

int dp[101][101];

int ways(int x, int y) {
    if (x < 1 || y < 1 || dp[x][y] == -1) return 0;
    if (dp[x][y] == 0) dp[x][y] = (ways(x - 1, y) + ways(x, y - 1)) % 1000000007;
    return dp[x][y];
}

int solution(int m, int n, vector<vector<int>> puddles) {
    dp[1][1] = 1;
    for (auto& p : puddles) dp[p[0]][p[1]] = -1;
    return ways(m, n);
}
