#include <string>
#include <vector>

using namespace std;

int M, N;

int dfs(int x, int y, vector<vector<int>> memo) {
    if (x > M || y > N) return 0;
    if (x == N && y == M) return 1;
    if (memo[y][x] != -1) return memo[y][x];
    int sum = dfs(x + 1, y, memo) + dfs(x, y + 1, memo);
    return memo[y][x] = sum;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    M = m; N = n;
    vector<vector<int>> memo(n + 1, vector<int>(m + 1, -1));
    for (auto p : puddles) memo[p[1]][p[0]] = 0;
    return dfs(1, 1, memo);
}
