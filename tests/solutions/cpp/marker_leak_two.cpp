// expect: wrong marker-leak
#include <string>
#include <vector>
using namespace std;

int board[101][101];

int from(int y, int x, vector<vector<int>>& puddles) {
    for (auto& p : puddles) {
        if (p[0] == x && p[1] == y) return 0;
    }
    return board[y][x];
}

int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto& p : puddles) board[p[1]][p[0]] = 2;
    board[1][1] = 1;
    for (int x = 2; x <= m; x++) if (board[1][x] != 2) board[1][x] = board[1][x - 1];
    for (int y = 2; y <= n; y++) if (board[y][1] != 2) board[y][1] = board[y - 1][1];
    for (int y = 2; y <= n; y++) {
        for (int x = 2; x <= m; x++) {
            board[y][x] = (from(y - 1, x, puddles) + from(y, x - 1, puddles)) % 1000000007;
        }
    }
    return board[n][m];
}
