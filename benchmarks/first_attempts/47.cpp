#include <string>
#include <vector>

using namespace std;

int cache[101][101];

int f(int r, int c) {
    if (r == 0 || c == 0) return 0;
    if (cache[r][c] == -1) return cache[r][c];
    if (cache[r][c] != -2) return cache[r][c];
    return cache[r][c] = (f(r - 1, c) + f(r, c - 1)) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (int i = 0; i <= 100; i++)
        for (int j = 0; j <= 100; j++) cache[i][j] = -2;
    for (auto p : puddles) cache[p[1]][p[0]] = -1;
    cache[1][1] = 1;
    return f(m, n);
}
