#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int W, H;
vector<vector<int>> cache, blocked;

int dfs(int x, int y) {
    if (x >= W || y >= H) return 0;
    if (blocked[y][x]) return 0;
    if (x == W - 1 || y == H - 1) return 1;
    int &ret = cache[y][x];
    if (ret != 0) return ret;
    ret = (dfs(x + 1, y) + dfs(x, y + 1)) % MOD;
    return ret;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    W = m, H = n;
    cache.assign(n, vector<int>(m, 0));
    blocked.assign(n + 1, vector<int>(m + 1, 0));
    for (auto p : puddles) blocked[p[1] - 1][p[0] - 1] = 1;
    return dfs(0, 0);
}
