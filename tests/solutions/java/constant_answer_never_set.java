// expect: wrong constant
import java.util.*;

class Solution {
    private int[][] memo;
    private boolean[][] wet;

    public int solution(int m, int n, int[][] puddles) {
        memo = new int[n + 1][m + 1];
        wet = new boolean[n + 1][m + 1];
        for (int[] row : memo) Arrays.fill(row, -1);
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        int answer = 0;
        dfs(1, 1, m, n);
        return answer;
    }

    private int dfs(int x, int y, int m, int n) {
        if (x > m || y > n || wet[y][x]) return 0;
        if (x == m && y == n) return 1;
        if (memo[y][x] != -1) return memo[y][x];
        return memo[y][x] = (dfs(x + 1, y, m, n) + dfs(x, y + 1, m, n)) % 1000000007;
    }
}
