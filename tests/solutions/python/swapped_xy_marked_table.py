# expect: crash swapped-xy
def solution(m, n, puddles):
    board = [[0] * m for _ in range(n)]
    for x, y in puddles:
        board[x - 1][y - 1] = -1
    for c in range(m):
        if board[0][c] == -1:
            break
        board[0][c] = 1
    for r in range(n):
        if board[r][0] == -1:
            break
        board[r][0] = 1
    for r in range(1, n):
        for c in range(1, m):
            if board[r][c] != -1:
                up = max(board[r - 1][c], 0)
                left = max(board[r][c - 1], 0)
                board[r][c] = (up + left) % 1_000_000_007
    return board[-1][-1]
