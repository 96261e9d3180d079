function solution(m, n, puddles) {
  const dp = Array.from({length: n + 1}, () => new Array(m + 1));
  dp[1][1] = 1;
  for (const [x, y] of puddles) dp[y][x] = 0;
  for (let i = 1; i <= n; i++) {
    for (let j = 1; j < m; j++) {
      if (dp[i][j] !== undefined) continue;
      dp[i][j] = (dp[i-1][j] + dp[i][j-1]) % 1000000007;
    }
  }
  return dp[n][m];
}
