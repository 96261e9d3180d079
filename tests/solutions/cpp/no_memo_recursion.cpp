// expect: slow no-memo
#include <string>
#include <vector>
using namespace std;

int answer;
bool water[101][101];

void go(int x, int y, int m, int n) {
    if (x == m && y == n) {
        answer = (answer + 1) % 1000000007;
        return;
    }
    if (x < m && !water[y][x + 1]) go(x + 1, y, m, n);
    if (y < n && !water[y + 1][x]) go(x, y + 1, m, n);
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto& p : puddles) water[p[1]][p[0]] = true;
    go(1, 1, m, n);
    return answer;
}
