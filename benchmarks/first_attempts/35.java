import java.util.Arrays;

class Solution {
    int M, N;
    int[][] dp;
    public int solution(int m, int n, int[][] puddles) {
        M = m;
        N = n;
        dp = new int[n][m];
        for (int[] row : dp) Arrays.fill(row, 0);
        for (int[] p : puddles) dp[p[1] - 1][p[0] - 1] = 0;
        return go(0, 0);
    }
    int go(int y, int x) {
        if (y > N || x >= M) return 0;
        if (y == N - 1 && x == M - 1) return 1;
        if (dp[y][x] != -1) return dp[y][x];
        dp[y][x] = (go(y + 1, x) + go(y, x + 1)) % 1000000007;
        return dp[y][x];
    }
}
