// expect: wrong uninitialised
#include <vector>
int solution(int m, int n, std::vector<std::vector<int>> puddles) {
    int ways[102][102];
    ways[0][1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++) {
            ways[y][x] = (ways[y - 1][x] + ways[y][x - 1]) % 1000000007;
            for (auto &p : puddles) if (p[0] == x && p[1] == y) ways[y][x] = 0;
        }
    return ways[n][m];
}
