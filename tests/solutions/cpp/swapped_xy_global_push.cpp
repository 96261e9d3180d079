// expect: wrong swapped-xy
#include <string>
#include <vector>
using namespace std;

#define DIV 1000000007

int map[102][102];
long long cnt[102][102];

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto& p : puddles) map[p[0]][p[1]] = 1;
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
