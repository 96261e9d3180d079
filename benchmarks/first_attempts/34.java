class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int mod = 1000000007;
        int[][] way = new int[n + 2][m + 2];
        boolean[][] pool = new boolean[n + 2][m + 2];
        for (int[] p : puddles) pool[p[1]][p[0]] = true;
        way[1][1] = 1;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                if (pool[i][j]) continue;
                // 오른쪽, 아래로 전달
                way[i][j + 1] = (way[i][j + 1] + way[i][j]) % mod;
                way[i + 1][j] = (way[i + 1][j] + way[i][j]) % mod;
            }
        }
        return way[n][m];
    }
}
