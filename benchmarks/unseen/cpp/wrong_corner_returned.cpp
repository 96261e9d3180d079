#include <vector>
using namespace std;

int d[102][102];

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) d[p[0]][p[1]] = -1;
    d[1][1] = 1;
    for (int x = 1; x <= m; x++)
        for (int y = 1; y <= n; y++) {
            if (d[x][y] == -1) {
                d[x][y] = 0;
            } else if (x > 1 || y > 1) {
                d[x][y] = (d[x - 1][y] + d[x][y - 1]) % 1000000007;
            }
        }
    int answer = d[n][m];
    return answer;
}
