// expect: slow zero-memo
#include <string>
#include <vector>
using namespace std;

int M, N, memo[101][101];
bool wet[101][101];

int dfs(int x, int y) {
    if (x > M || y > N || wet[y][x]) return 0;
    if (x == M && y == N) return 1;
    int& ret = memo[y][x];
    if (ret) return ret;
    return ret = (dfs(x + 1, y) + dfs(x, y + 1)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    M = m, N = n;
    for (auto p : puddles) wet[p[1]][p[0]] = true;
    return dfs(1, 1);
}
