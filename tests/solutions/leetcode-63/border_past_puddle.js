// expect: wrong border-past-puddle
var uniquePathsWithObstacles = function (grid) {
  if (grid[0][0]) return 0;
  const m = grid.length, n = grid[0].length;
  const dp = Array.from({ length: m }, () => Array(n).fill(0));
  for (let i = 0; i < m; i++) dp[i][0] = 1 - grid[i][0];
  for (let j = 0; j < n; j++) dp[0][j] = 1 - grid[0][j];
  for (let i = 1; i < m; i++)
    for (let j = 1; j < n; j++) dp[i][j] = grid[i][j] ? 0 : dp[i - 1][j] + dp[i][j - 1];
  return dp[m - 1][n - 1];
};
