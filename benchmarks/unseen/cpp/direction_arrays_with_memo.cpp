#include <cstring>
#include <vector>
using namespace std;

const int dx[2] = {1, 0};
const int dy[2] = {0, 1};
int cache[101][101], W, H;
bool pond[101][101];

int dfs(int y, int x) {
    if (y == H && x == W) return 1;
    if (cache[y][x] != -1) return cache[y][x];
    cache[y][x] = 0;
    for (int d = 0; d < 2; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        if (ny > H || nx > W || pond[ny][nx]) continue;
        cache[y][x] = dfs(ny, nx) % 1000000007;
    }
    return cache[y][x];
}

int solution(int m, int n, vector<vector<int>> puddles) {
    W = m;
    H = n;
    memset(cache, -1, sizeof cache);
    for (auto& p : puddles) pond[p[1]][p[0]] = true;
    return dfs(1, 1);
}
