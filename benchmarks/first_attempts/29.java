class Solution {
    Integer[][] memo;

    public int solution(int m, int n, int[][] puddles) {
        memo = new Integer[n + 1][m + 1];
        for (int[] p : puddles) memo[p[1]][p[0]] = 0;
        return dfs(n, m);
    }

    int dfs(int r, int c) {
        if (r < 1 || c < 1) return 0;
        if (memo[r][c] != null) return memo[r][c];
        if (r == 1 || c == 1) return 1;
        return (dfs(r - 1, c) + dfs(r, c - 1)) % 1000000007;
    }
}
