// expect: wrong no-modulus
#include <cstring>
#include <string>
#include <vector>
using namespace std;

int M, N, memo[101][101];
bool wet[101][101];

int dfs(int x, int y) {
    if (x > M || y > N || wet[y][x]) return 0;
    if (x == M && y == N) return 1;
    int& ret = memo[y][x];
    if (ret != -1) return ret;
    return ret = dfs(x + 1, y) % 1000000007 + dfs(x, y + 1) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    M = m, N = n;
    memset(memo, -1, sizeof(memo));
    for (auto p : puddles) wet[p[1]][p[0]] = true;
    return dfs(1, 1);
}
