// expect: wrong key-collision
#include <set>
#include <vector>
using namespace std;

int dp[101][101];

int solution(int m, int n, vector<vector<int>> puddles) {
    set<int> wet;
    for (auto p : puddles) wet.insert(p[0] * 10 + p[1]);
    dp[0][1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            if (!wet.count(x * 10 + y)) dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
    return dp[n][m];
}
