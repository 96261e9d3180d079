class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int[][] count = new int[n][m];
        boolean[][] water = new boolean[n][m];
        for (int[] p : puddles) water[p[1] - 1][p[0] - 1] = true;
        count[0][0] = 1;
        for (int y = 0; y < n; y++) {
            for (int x = 0; x < m; x++) {
                if (water[y][x]) continue;
                if (y > 0) count[y][x] += count[y - 1][x];
                else if (x > 0) count[y][x] += count[y][x - 1];
                count[y][x] %= 1000000007;
            }
        }
        return count[n - 1][m - 1];
    }
}
