// expect: wrong
#include <string>
#include <vector>
using namespace std;

int solution(int m, int n, vector<vector<int>> puddles) {
    bool water[101][101] = {};
    for (auto& p : puddles) water[p[1]][p[0]] = true;
    int answer = 1;
    for (int y = 1; y < n; y++) {
        for (int x = 1; x < m; x++) {
            if (!water[y][x] && !water[y + 1][x] && !water[y][x + 1]) answer++;
        }
    }
    return answer;
}
