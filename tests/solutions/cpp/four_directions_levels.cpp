// expect: wrong four-directions
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    set<vector<int>> closed(puddles.begin(), puddles.end());
    map<vector<int>, int> level;
    level[{1, 1}] = 1;
    while (!level.empty() && !level.count({m, n})) {
        map<vector<int>, int> next;
        for (auto& entry : level) closed.insert(entry.first);
        for (auto& [cell, ways] : level) {
            for (auto [dx, dy] : {pair{1, 0}, pair{0, 1}, pair{-1, 0}, pair{0, -1}}) {
                int x = cell[0] + dx, y = cell[1] + dy;
                if (x < 1 || y < 1 || x > m || y > n || closed.count({x, y})) continue;
                next[{x, y}] = (next[{x, y}] + ways) % 1000000007;
            }
        }
        level = next;
    }
    return level[{m, n}];
}
