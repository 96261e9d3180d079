#include <string>
#include <vector>
#include <set>

using namespace std;

const int MOD = 1e9 + 9;

int solution(int m, int n, vector<vector<int>> puddles) {
    set<pair<int, int>> s;
    for (auto p : puddles) s.insert({p[0], p[1]});
    vector<int> dp(n + 1, 0);
    dp[1] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (s.count({x, y})) continue;
            else dp[x] = (dp[x] + dp[x - 1]) % MOD;
        }
    }
    return dp[m];
}
