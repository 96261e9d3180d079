// expect: wrong stale-state
class Solution {
    static Integer[][] memo = new Integer[100][100];

    public int uniquePathsWithObstacles(int[][] grid) {
        return walk(grid, grid.length - 1, grid[0].length - 1);
    }

    int walk(int[][] grid, int i, int j) {
        if (i < 0 || j < 0 || grid[i][j] == 1) return 0;
        if (i == 0 && j == 0) return 1;
        if (memo[i][j] == null) memo[i][j] = walk(grid, i - 1, j) + walk(grid, i, j - 1);
        return memo[i][j];
    }
}
