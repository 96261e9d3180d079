class Solution {
    static final int MOD = 1000000007;
    public int solution(int m, int n, int[][] puddles) {
        int[][] map = new int[n + 1][m + 1];
        boolean[][] water = new boolean[n + 1][m + 1];
        for (int i = 0; i < puddles.length; i++) {
            water[puddles[i][0]][puddles[i][1]] = true;
        }
        map[0][1] = 1;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (water[i][j]) continue;
                map[i][j] = map[i - 1][j] % MOD + map[i][j - 1] % MOD;
            }
        }
        return map[n][m];
    }
}
