// expect: pass
class Solution {
    private final Map<Integer, Integer> ways = new HashMap<>();

    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        ways.put(0, 1);
        for (int[] row : obstacleGrid)
            for (int j = 0; j < row.length; j++)
                ways.put(j, row[j] == 1 ? 0 : ways.getOrDefault(j, 0) + ways.getOrDefault(j - 1, 0));
        return ways.get(obstacleGrid[0].length - 1);
    }
}
