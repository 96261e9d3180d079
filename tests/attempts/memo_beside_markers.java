class Solution {
    int[][] memo = new int[101][101];
    public int solution(int m, int n, int[][] puddles) {
        for (int[] p : puddles) memo[p[0]][p[1]] = -1;
        return go(m, n);
    }
    private int go(int x, int y) {
        if (x < 1 || y < 1 || memo[x][y] < 0) return 0;
        if (x == 1 && y == 1) return 1;
        if (memo[x][y] > 0) return memo[x][y];
        return memo[x][y] = go(x - 1, y) + go(x, y - 1) % 1000000007;
    }
}
