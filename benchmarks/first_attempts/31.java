import java.util.HashSet;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        HashSet<String> set = new HashSet<>();
        for (int[] p : puddles) set.add(p[0] + "" + p[1]);
        int[][] dp = new int[m + 1][n + 1];
        dp[1][0] = 1;
        for (int x = 1; x <= m; x++) {
            for (int y = 1; y <= n; y++) {
                if (set.contains(x + "" + y)) continue;
                dp[x][y] = (dp[x - 1][y] + dp[x][y - 1]) % 1_000_000_007;
            }
        }
        return dp[m][n];
    }
}
