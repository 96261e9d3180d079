class Solution {
    static final int MOD = 1_000_000_007;

    public int solution(int m, int n, int[][] puddles) {
        int[][] dp = new int[n + 1][m + 1];
        boolean[][] isPuddle = new boolean[n + 1][m + 1];
        for (int[] puddle : puddles) {
            isPuddle[puddle[1]][puddle[0]] = true;
        }
        dp[1][1] = 1;
        for (int r = 1; r <= n; r++) {
            for (int c = 1; c <= m; c++) {
                if (isPuddle[r][c]) continue;
                dp[r][c] += dp[r - 1][c] % MOD;
                dp[r][c] += dp[r][c - 1] % MOD;
            }
        }
        return dp[n][m];
    }
}
