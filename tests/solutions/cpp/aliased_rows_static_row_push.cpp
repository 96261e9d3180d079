// expect: wrong aliased-rows
#include <string>
#include <vector>
using namespace std;

#define DIV 1000000007

int map[102][102];
long long zeros[102];
long long* cnt[102];

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto& p : puddles) map[p[1]][p[0]] = 1;
    for (int y = 0; y <= n + 1; y++) cnt[y] = zeros;
    cnt[1][1] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (map[y][x]) continue;
            long long here = cnt[y][x] % DIV;
            cnt[y][x + 1] += here;
            cnt[y + 1][x] += here;
        }
    }
    return cnt[n][m] % DIV;
}
