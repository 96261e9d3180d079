def solution(m, n, puddles):
    board = [[0] * (m+1)] * (n+1)
    for x, y in puddles:
        board[y][x] = -1
    board[1][1] = 1
    for r in range(1, n+1):
        for c in range(1, m+1):
            if board[r][c] == -1:
                continue
            board[r][c] += board[r-1][c] + board[r][c-1]
    return board[n][m]
