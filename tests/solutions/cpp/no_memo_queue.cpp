// expect: slow no-memo
#include <bits/stdc++.h>
using namespace std;

int dr[] = {1, 0}, dc[] = {0, 1};

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<int>> ways(n, vector<int>(m)), water = ways;
    for (auto& p : puddles) water[p[1] - 1][p[0] - 1] = 1;
    queue<pair<int, int>> q;
    q.push({0, 0});
    ways[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int k = 0; k < 2; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr >= n || nc >= m || water[nr][nc]) continue;
            q.push({nr, nc});
            ways[nr][nc] = (ways[nr][nc] + 1) % 1000000007;
        }
    }
    return ways[n - 1][m - 1];
}
