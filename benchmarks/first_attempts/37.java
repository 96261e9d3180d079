class Solution {
    public int solution(int m, int n, int[][] puddles) {
        boolean[][] rain = new boolean[n][m];
        for (int[] p : puddles) rain[p[1] - 1][p[0] - 1] = true;
        int[] line = new int[m];
        line[0] = 1;
        for (int i = 0; i < n; i++) {
            for (int j = 1; j < m; j++) {
                if (rain[i][j]) line[j] = 0;
                else if (j > 0) line[j] = (line[j] + line[j - 1]) % 1000000007;
            }
        }
        return line[m - 1];
    }
}
