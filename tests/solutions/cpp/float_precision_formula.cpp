// expect: wrong float-precision
#include <algorithm>
#include <cmath>
#include <string>
#include <vector>
using namespace std;

double between(int dx, int dy) {
    if (dx < 0 || dy < 0) return 0;
    double result = 1;
    for (int i = 1; i <= dx; i++) result = result * (dy + i) / i;
    return result;
}

int solution(int m, int n, vector<vector<int>> puddles) {
    sort(puddles.begin(), puddles.end());
    puddles.push_back({m, n});
    vector<double> first;
    for (auto& p : puddles) {
        double ways = between(p[0] - 1, p[1] - 1);
        for (size_t j = 0; j < first.size(); j++) {
            ways -= first[j] * between(p[0] - puddles[j][0], p[1] - puddles[j][1]);
        }
        first.push_back(ways);
    }
    return fmod(first.back(), 1000000007);
}
