// expect: wrong start-overwritten
class Solution {
    public int solution(int m, int n, int[][] puddles) {
        long[][] ways = new long[n + 2][m + 2];
        for (int[] p : puddles) ways[p[1]][p[0]] = -1;
        ways[n][m] = 1;
        for (int y = n; y >= 1; y--)
            for (int x = m; x >= 1; x--)
                ways[y][x] = ways[y][x] < 0 ? 0 : (ways[y + 1][x] + ways[y][x + 1]) % 1000000007;
        return (int) ways[1][1];
    }
}
