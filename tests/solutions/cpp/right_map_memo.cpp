// expect: pass
#include <map>
#include <string>
#include <vector>
using namespace std;

map<pair<int, int>, long long> cache;

long long ways(int x, int y) {
    if (x < 1 || y < 1) return 0;
    if (cache.count({x, y})) return cache[{x, y}];
    long long sum = ways(x - 1, y) + ways(x, y - 1);
    return cache[{x, y}] = sum % 1000000007;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    cache[{1, 1}] = 1;
    for (auto& p : puddles) cache[{p[0], p[1]}] = 0;
    return ways(m, n);
}
