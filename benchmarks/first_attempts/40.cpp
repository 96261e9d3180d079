#include <string>
#include <vector>

using namespace std;

#define MOD 1000000007

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> v(n + 1, vector<int>(m + 1, 1));
    for (auto& p : puddles) v[p[1]][p[0]] = 0;
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            if (v[i][j] == 0 || (i == 1 && j == 1)) continue;
            int up = i > 1 ? v[i-1][j] : 0;
            int left = j > 1 ? v[i][j-1] : 0;
            v[i][j] = up + left % MOD;
        }
    }
    return v[n][m];
}
