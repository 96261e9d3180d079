#include <vector>
using namespace std;

typedef long long ll;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<ll>> way(n + 2, vector<ll>(m + 2, 0));
    vector<vector<bool>> dry(n + 2, vector<bool>(m + 2, true));
    for (vector<int>& p : puddles) dry[p[1]][p[0]] = false;
    way[1][1] = 1;
    for (int y = 1; y <= n; ++y) {
        for (int x = 1; x <= m; ++x) {
            if (!dry[y][x] || x + y == 2) continue;
            ll fromAbove = way[y - 1][x];
            ll fromLeft = way[y][x - 1];
            way[y][x] = fromAbove + fromLeft;
        }
    }
    int answer = way[n][m] % 1000000007;
    return answer;
}
