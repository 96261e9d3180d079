function solution(m, n, puddles) {
  const dp = [];
  for (let i = 0; i <= n; i++) {
    dp[i] = new Array(m + 1);
  }
  puddles.forEach(([x, y]) => {
    dp[y][x] = 0;
  });
  dp[1][1] = 1;
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j <= m; j++) {
      if (dp[i][j] !== undefined) continue;
      dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    }
  }
  return dp[n][m];
}
