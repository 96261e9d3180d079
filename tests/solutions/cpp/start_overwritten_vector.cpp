// expect: wrong start-overwritten
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> ways(n, vector<int>(m, 0));
    for (auto& p : puddles) ways[p[1] - 1][p[0] - 1] = -1;
    ways[0][0] = 1;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < m; c++) {
            int sum = 0;
            if (r > 0) sum += ways[r - 1][c];
            if (c > 0) sum += ways[r][c - 1];
            ways[r][c] = ways[r][c] < 0 ? 0 : sum % 1000000007;
        }
    }
    return ways[n - 1][m - 1];
}
