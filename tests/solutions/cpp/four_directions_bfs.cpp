// expect: wrong four-directions
#include <bits/stdc++.h>
using namespace std;

int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> ways(n, vector<int>(m)), water = ways, dist = ways;
    for (auto& p : puddles) water[p[1] - 1][p[0] - 1] = 1;
    queue<pair<int, int>> q;
    q.push({0, 0});
    ways[0][0] = dist[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m || water[nr][nc]) continue;
            if (dist[nr][nc] && dist[nr][nc] <= dist[r][c]) continue;
            if (!dist[nr][nc]) q.push({nr, nc});
            dist[nr][nc] = dist[r][c] + 1;
            ways[nr][nc] = (ways[nr][nc] + ways[r][c]) % 1000000007;
        }
    }
    return ways[n - 1][m - 1];
}
