// expect: wrong route-length
import java.util.*;

class Solution {
    static final int INF = 987654321;

    public int solution(int m, int n, int[][] puddles) {
        int[][] best = new int[n + 1][m + 1];
        for (int[] row : best) Arrays.fill(row, INF);
        boolean[][] water = new boolean[n + 1][m + 1];
        for (int[] p : puddles) water[p[1]][p[0]] = true;
        best[1][1] = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (water[i][j] || (i == 1 && j == 1)) continue;
                best[i][j] = Math.min(best[i - 1][j], best[i][j - 1]) + 1;
            }
        }
        return best[n][m] >= INF ? 0 : best[n][m] % 1000000007;
    }
}
