class Solution {
    public int solution(int m, int n, int[][] puddles) {
        long[][] d = new long[n][m];
        boolean[][] no = new boolean[n][m];
        for (int[] p : puddles) no[p[1] - 1][p[0] - 1] = true;
        // 테두리 초기화
        for (int i = 0; i < n; i++) {
            if (no[i][0]) continue;
            d[i][0] = 1;
        }
        for (int j = 0; j < m; j++) {
            if (no[0][j]) continue;
            d[0][j] = 1;
        }
        for (int i = 1; i < n; i++)
            for (int j = 1; j < m; j++)
                if (!no[i][j]) d[i][j] = d[i - 1][j] + d[i][j - 1];
        return (int) (d[n - 1][m - 1] % 1000000007);
    }
}
