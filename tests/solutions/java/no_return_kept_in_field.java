// expect: wrong no-return
class Solution {
    int answer;

    public void solution(int m, int n, int[][] puddles) {
        boolean[][] wet = new boolean[n + 1][m + 1];
        for (int[] p : puddles) wet[p[1]][p[0]] = true;
        int[] row = new int[m + 1];
        row[1] = 1;
        for (int y = 1; y <= n; y++)
            for (int x = 1; x <= m; x++)
                row[x] = wet[y][x] ? 0 : (row[x] + row[x - 1]) % 1000000007;
        answer = row[m];
    }
}
