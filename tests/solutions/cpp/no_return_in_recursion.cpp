// expect: crash no-return
#include <vector>
using namespace std;

int memo[102][102];
bool seen[102][102], wet[102][102];

int go(int x, int y) {
    if (x < 1 || y < 1 || wet[x][y]) return 0;
    if (x == 1 && y == 1) return 1;
    if (seen[x][y]) return memo[x][y];
    seen[x][y] = true;
    memo[x][y] = (go(x - 1, y) + go(x, y - 1)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) wet[p[0]][p[1]] = true;
    return go(m, n);
}
