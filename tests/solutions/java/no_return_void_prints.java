// expect: wrong no-return
class Solution {
    public void solution(int m, int n, int[][] puddles) {
        int[][] dp = new int[n + 1][m + 1];
        for (int[] p : puddles) dp[p[1]][p[0]] = -1;
        dp[0][1] = 1;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= m; x++)
                dp[y][x] = dp[y][x] < 0 ? 0 : (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
        System.out.println(dp[n][m]);
    }
}
