// expect: pass
/**
 * @param {number[][]} obstacleGrid
 * @return {number}
 */
var uniquePathsWithObstacles = function (obstacleGrid) {
  const dp = new Array(obstacleGrid[0].length).fill(0);
  dp[0] = 1;
  for (const row of obstacleGrid)
    row.forEach((blocked, j) => (dp[j] = blocked ? 0 : dp[j] + (dp[j - 1] || 0)));
  return dp.at(-1);
};
