// expect: wrong float-precision
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        double[][] table = new double[n + 2][m + 2];
        boolean[][] pool = new boolean[n + 2][m + 2];
        for (int[] p : puddles) pool[p[1]][p[0]] = true;
        table[1][1] = 1;
        for (int y = 1; y <= n; y++) {
            for (int x = 1; x <= m; x++) {
                if (pool[y][x]) continue;
                double here = table[y][x];
                table[y][x + 1] += here;
                table[y + 1][x] += here;
            }
        }
        return (int) (table[n][m] % 1000000007);
    }
}
