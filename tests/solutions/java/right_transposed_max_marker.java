// expect: pass
class Solution {
    static final int WATER = Integer.MAX_VALUE;

    public int solution(int m, int n, int[][] puddles) {
        int[][] d = new int[101][101];
        for (int[] puddle : puddles) d[puddle[0]][puddle[1]] = WATER;
        d[1][1] = 1;
        for (int x = 1; x <= m; x++) {
            for (int y = 1; y <= n; y++) {
                if (d[x][y] == WATER) continue;
                if (d[x - 1][y] != WATER) d[x][y] += d[x - 1][y];
                if (d[x][y - 1] != WATER) d[x][y] += d[x][y - 1];
                d[x][y] %= 1000000007;
            }
        }
        return d[m][n];
    }
}
