// expect: crash
import java.util.*;
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        Scanner sc = new Scanner(System.in);
        m = sc.nextInt();
        n = sc.nextInt();
        int[][] dp = new int[n + 1][m + 1];
        return dp[n][m];
    }
}
