#include <vector>
using namespace std;
int board[102][102];
int solution(int m, int n, vector<vector<int>> puddles) {
    for (auto p : puddles) board[p[1]][p[0]] = -1;
    board[1][1] = 1;
    for (int y = 1; y <= n; y++) {
        for (int x = 1; x <= m; x++) {
            if (board[y][x] == -1) continue;
            if (board[y+1][x] != -1) board[y+1][x] += board[y][x];
            board[y][x+1] += board[y][x];
        }
    }
    return board[n][m] % 1000000007;
}
