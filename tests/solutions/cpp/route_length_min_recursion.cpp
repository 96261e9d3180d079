// expect: wrong route-length
#include <algorithm>
#include <cstring>
#include <string>
#include <vector>
using namespace std;

const int INF = 1e9;
int M, N, memo[101][101];
bool wet[101][101];

int dfs(int x, int y) {
    if (x > M || y > N || wet[y][x]) return INF;
    if (x == M && y == N) return 0;
    int& ret = memo[y][x];
    if (ret != -1) return ret;
    return ret = min(dfs(x + 1, y), dfs(x, y + 1)) + 1;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    M = m, N = n;
    memset(memo, -1, sizeof(memo));
    for (auto p : puddles) wet[p[1]][p[0]] = true;
    int best = dfs(1, 1);
    return best >= INF ? 0 : best;
}
