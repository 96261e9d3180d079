class Solution {
    public int solution(int m, int n, int[][] puddles) {
        int answer = 0;
        int[][] road = new int[n][m];
        for (int[] puddle : puddles) {
            road[puddle[1]][puddle[0]] = -1;
        }
        road[1][1] = 1;
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= m; j++) {
                if (road[i][j] == -1) continue;
                road[i][j] += road[i - 1][j];
                if (road[i][j - 1] != -1) road[i][j] += road[i][j - 1];
                road[i][j] %= 100000007;
            }
        }
        answer = road[n][m];
        return answer;
    }
}
