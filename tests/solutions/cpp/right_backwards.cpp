// expect: pass
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    int rest[102][102] = {0};
    bool hole[102][102] = {false};
    for (const auto& p : puddles) hole[p[1]][p[0]] = true;
    for (int y = n; y >= 1; y--) {
        for (int x = m; x >= 1; x--) {
            if (hole[y][x]) continue;
            if (y == n && x == m) rest[y][x] = 1;
            else rest[y][x] = (rest[y + 1][x] + rest[y][x + 1]) % 1000000007;
        }
    }
    return rest[1][1];
}
