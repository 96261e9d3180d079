// expect: crash out-of-bounds
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const long long WATER = 10e9;

int solution(int m, int n, vector<vector<int>> puddles) {
    vector<vector<long long>> d(m + 1, vector<long long>(n + 1));
    for (vector<int> p : puddles) d[p[0]][p[1]] = WATER;
    d[1][1] = 1;
    for (int x = 1; x <= m; x++) {
        for (int y = 1; y <= n; y++) {
            if (d[x][y] == WATER) continue;
            if (d[x - 1][y] != WATER) d[x][y] += d[x - 1][y];
            if (d[x][y - 1] != WATER) d[x][y] += d[x][y - 1];
            d[x][y] %= 1000000007;
        }
    }
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) cout << d[i][j] << ' ';
        cout << endl;
    }
    return d[m][n];
}
