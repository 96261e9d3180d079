// expect: wrong puddle-off-by-one
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    long long road[101][101] = {};
    for (int k = 0; k < puddles.size(); k++) road[puddles[k][1]][puddles[k][0]] = -1;
    for (int c = 0; c < m && road[0][c] != -1; c++) road[0][c] = 1;
    for (int r = 0; r < n && road[r][0] != -1; r++) road[r][0] = 1;
    for (int r = 1; r < n; r++) {
        for (int c = 1; c < m; c++) {
            if (road[r][c] == -1) continue;
            long long up = road[r - 1][c] == -1 ? 0 : road[r - 1][c];
            long long left = road[r][c - 1] == -1 ? 0 : road[r][c - 1];
            road[r][c] = (up + left) % 1000000007;
        }
    }
    return road[n - 1][m - 1];
}
