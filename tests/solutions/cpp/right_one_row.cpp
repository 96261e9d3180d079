// expect: pass
#include <set>
#include <string>
#include <vector>
using namespace std;

const int MOD = 1e9 + 7;

int solution(int m, int n, vector<vector<int>> puddles) {
    set<vector<int>> blocked(puddles.begin(), puddles.end());
    vector<int> row(m + 1);
    row[1] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (blocked.count({x, y})) row[x] = 0;
            else row[x] = (row[x] + row[x - 1]) % MOD;
        }
    }
    return row[m];
}
