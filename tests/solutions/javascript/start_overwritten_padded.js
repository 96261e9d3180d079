// expect: wrong start-overwritten
function solution(m, n, puddles) {
  const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
  dp[1][1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      const wet = puddles.some(([a, b]) => a === x && b === y);
      dp[y][x] = wet ? 0 : (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
    }
  }
  return dp[n][m];
}
