class Solution {
    boolean[][] water;
    int M, N;
    public int solution(int m, int n, int[][] puddles) {
        M = m; N = n;
        water = new boolean[n + 1][m + 1];
        for (int[] p : puddles) water[p[1]][p[0]] = true;
        return go(1, 1);
    }
    int go(int x, int y) {
        if (water[y][x]) return 0;
        if (x == M && y == N) return 1;
        return (go(x + 1, y) + go(x, y + 1)) % 1000000007;
    }
}
