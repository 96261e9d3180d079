// See test_verdicts.py.
#include <vector>
using namespace std;
int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> ways(n, vector<int>(m)), wet = ways;
    for (auto &p : puddles) wet[p[1] - 1][p[0] - 1] = 1;
    ways[0][0] = 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (r + c > 0 && !wet[r][c])
                ways[r][c] = (ways[r - 1][c] + ways[r][c - 1]) % 1000000007;
    return ways[n - 1][m - 1];
}
