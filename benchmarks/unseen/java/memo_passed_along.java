class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int[][] board = new int[m + 1][n + 1];
        for (int[] p : puddles) board[p[0]][p[1]] = -1;
        return find(board, m, n);
    }

    private int find(int[][] memo, int x, int y) {
        if (x == 1 && y == 1) return 1;
        if (x < 1 || y < 1) return 0;
        if (memo[x][y] < 0) return 0;
        if (memo[x][y] > 0) {
            return memo[x][y];
        }
        int result = (find(memo, x - 1, y) + find(memo, x, y - 1)) % 1000000007;
        memo[x][y] = result;
        return result;
    }
}
