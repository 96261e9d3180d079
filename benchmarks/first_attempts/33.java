class Solution {
    static int[][] dp = new int[101][101];
    static int[][] map = new int[101][101];

    public int solution(int m, int n, int[][] puddles) {
        for (int i = 0; i < puddles[0].length; i++)
            map[puddles[i][1]][puddles[i][0]] = 1;
        dp[1][1] = 1;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (map[i][j] == 1) continue;
                dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
            }
        }
        return dp[m][n];
    }
}
