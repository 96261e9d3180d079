// expect: wrong marker-leak
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        long[][] map = new long[n][m];
        for (int k = 0; k < puddles.length; k++) {
            map[puddles[k][1] - 1][puddles[k][0] - 1] = -1;
        }
        map[0][0] = 1;
        for (int c = 1; c < m; c++) if (map[0][c] != -1) map[0][c] = map[0][c - 1];
        for (int r = 1; r < n; r++) if (map[r][0] != -1) map[r][0] = map[r - 1][0];
        for (int r = 1; r < n; r++) {
            for (int c = 1; c < m; c++) {
                if (map[r][c] == -1) continue;
                long up = map[r - 1][c] == -1 ? 0 : map[r - 1][c];
                long left = map[r][c - 1] == -1 ? 0 : map[r][c - 1];
                map[r][c] = (up + left) % 1_000_000_007;
            }
        }
        return (int) map[n - 1][m - 1];
    }
}
