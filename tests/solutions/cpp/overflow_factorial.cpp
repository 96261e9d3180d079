// expect: wrong overflow
#include <algorithm>
#include <vector>
using namespace std;
long long fact(int k) { return k ? k * fact(k - 1) : 1; }
long long ways(int a, int b) { return fact(a + b) / (fact(a) * fact(b)); }
int solution(int m, int n, vector<vector<int>> puddles) {
    sort(puddles.begin(), puddles.end()); puddles.push_back({m, n});
    vector<long long> first;
    for (auto &p : puddles) {
        long long v = ways(p[0] - 1, p[1] - 1);
        for (size_t j = 0; j < first.size(); j++)
            if (puddles[j][1] <= p[1]) v -= first[j] * ways(p[0] - puddles[j][0], p[1] - puddles[j][1]);
        first.push_back(v);
    }
    return first.back() % 1000000007;
}
