function solution(m, n, puddles) {
    let board = new Array(n + 1).fill().map(() => new Array(m + 1).fill(0));
    for (let k = 0; k < puddles.length; k++) {
        board[puddles[k][1]][puddles[k][0]] = -1;
    }
    board[1][0] = 1;
    for (let i = 1; i <= n; i++) {
        for (let j = 1; j <= m; j++) {
            if (board[i][j] == -1) {
                continue;
            }
            board[i][j] = (board[i - 1][j] + board[i][j - 1]) % 1000000007;
        }
    }
    return board[n][m];
}
