#include <string>
#include <vector>
using namespace std;

int memo[102][102];
bool wet[102][102];
int M, N;
int dfs(int y, int x) {
    if (y > N) return 0;
    if (wet[y][x]) return 0;
    if (y == N && x == M) return 1;
    if (memo[y][x]) return memo[y][x];
    return memo[y][x] = (dfs(y + 1, x) + dfs(y, x + 1)) % 1000000007;
}
int solution(int m, int n, vector<vector<int>> puddles) {
    M = m; N = n;
    for (auto p : puddles) wet[p[0]][p[1]] = true;
    return dfs(1, 1);
}
