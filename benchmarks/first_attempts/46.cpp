#include <string>
#include <vector>
#include <queue>

using namespace std;

int cnt[102][102];
bool wall[102][102], visited[102][102];
int dx[2] = {1, 0}, dy[2] = {0, 1};

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) wall[p[0]][p[1]] = true;
    queue<pair<int, int>> q;
    q.push({1, 1});
    cnt[1][1] = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int k = 0; k < 2; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx > m || ny > n || wall[nx][ny]) continue;
            cnt[nx][ny] = (cnt[nx][ny] + cnt[x][y]) % 1000000007;
            if (!visited[nx][ny]) {
                q.push({nx, ny});
            }
        }
    }
    return cnt[m][n];
}
