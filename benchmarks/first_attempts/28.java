import java.util.*;

class Solution {
    boolean wet(int[][] puddles, int x, int y) {
        int[] now = {x, y};
        for (int[] p : puddles) {
            if (p.equals(now)) return true;
        }
        return false;
    }

    public int solution(int m, int n, int[][] puddles) {
        int[] dp = new int[m + 1];
        dp[1] = 1;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= m; x++)
                dp[x] = wet(puddles, x, y) ? 0 : (dp[x] + dp[x - 1]) % 1000000007;
        return dp[m];
    }
}
