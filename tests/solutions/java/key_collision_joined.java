// expect: wrong key-collision
import java.util.*;

class Solution {
    public int solution(int m, int n, int[][] puddles) {
        Set<String> wet = new HashSet<>();
        for (int[] p : puddles) wet.add(p[1] + "" + p[0]);
        int[][] dp = new int[n + 1][m + 1];
        dp[1][0] = 1;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                if (!wet.contains(i + "" + j)) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
        return dp[n][m];
    }
}
