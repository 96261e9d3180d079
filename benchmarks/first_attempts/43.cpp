#include <string>
#include <vector>

using namespace std;

long long route[102][102];
int pud[102][102];

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) pud[p[0]][p[1]] = 1;
    route[1][1] = 1;
    for (int x = 1; x <= m; x++) {
        for (int y = 1; y <= n; y++) {
            if (pud[x][y]) continue;
            route[x+1][y] += route[x][y];
            route[x][y+1] += route[x][y];
        }
    }
    return route[m][n] % 1000000007;
}
