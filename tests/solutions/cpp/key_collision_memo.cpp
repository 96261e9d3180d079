// expect: wrong key-collision
#include <map>
#include <string>
#include <vector>
using namespace std;

map<string, int> memo;
bool wet[101][101];

int go(int x, int y) {
    if (x < 1 || y < 1 || wet[x][y]) return 0;
    if (x == 1 && y == 1) return 1;
    string key = to_string(x) + to_string(y);
    if (memo.count(key)) return memo[key];
    int left = go(x - 1, y);
    int above = go(x, y - 1);
    return memo[key] = (left + above) % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) wet[p[0]][p[1]] = true;
    return go(m, n);
}
