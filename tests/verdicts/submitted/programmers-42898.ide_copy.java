// expect: pass
package dp;

import java.util.Arrays;

public class 등굣길 {
    public static void main(String[] args) {
        System.out.println(new 등굣길().solution(4, 3, new int[][]{{2, 2}}));
    }

    public int solution(int m, int n, int[][] puddles) {
        int[][] dp = new int[n + 1][m + 1];
        for (int[] p : puddles) dp[p[1]][p[0]] = -1;
        dp[0][1] = 1;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++)
                dp[y][x] = dp[y][x] < 0 ? 0 : (dp[y - 1][x] + dp[y][x - 1]) % 1_000_000_007;
            System.out.println(Arrays.toString(dp[y]));
        }
        return dp[n][m];
    }
}
