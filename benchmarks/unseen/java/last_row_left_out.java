class Solution {
    public int solution(int m, int n, int[][] puddles) {
        long[][] map = new long[n + 1][m + 1];
        for (int[] p : puddles) map[p[1]][p[0]] = -1;
        map[1][1] = 1;
        for (int i = 1; i < n; i++) {
            for (int j = 1; j <= m; j++) {
                if (i == 1 && j == 1) continue;
                if (map[i][j] == -1) continue;
                long top = Math.max(map[i - 1][j], 0);
                long left = Math.max(map[i][j - 1], 0);
                map[i][j] = (top + left) % 1000000007;
            }
        }
        int answer = (int) map[n][m];
        return answer;
    }
}
