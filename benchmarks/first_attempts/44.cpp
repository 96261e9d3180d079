#include <string>
#include <vector>

using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> d(n, vector<int>(m, 0));
    vector<vector<bool>> ok(n, vector<bool>(m, true));
    for (auto p : puddles) ok[p[1]-1][p[0]-1] = false;
    d[0][0] = 1;
    // 첫 행, 첫 열
    for (int j = 1; j < m; j++) if (ok[0][j]) d[0][j] = 1;
    for (int i = 1; i < n; i++) if (ok[i][0]) d[i][0] = 1;
    for (int i = 1; i < n; i++)
        for (int j = 1; j < m; j++)
            if (ok[i][j]) d[i][j] = (d[i-1][j] + d[i][j-1]) % 1000000007;
    return d[n-1][m-1];
}
