// expect: pass
#include <algorithm>
#include <vector>
using namespace std;
const int SIZE = 101;
int solution(int m, int n, vector<vector<int>> puddles) {
    bool wet[SIZE][SIZE] = {false};
    for (auto& p : puddles) wet[p[1]][p[0]] = true;
    vector<long> row(m + 1);
    row[1] = 1;
    for (int y = 1; y <= n; y++)
        for (int x = 1; x <= m; x++)
            row[x] = wet[y][x] ? 0 : max(0L, row[x] + row[x - 1] + 3 * 1000000007L) % 1000000007;
    return row[m];
}
