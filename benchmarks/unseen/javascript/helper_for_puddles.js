function isPuddle(x, y, puddles) {
  for (const puddle of puddles) {
    if (puddle[0] === y && puddle[1] === x) return true;
  }
  return false;
}

function solution(m, n, puddles) {
  const dp = Array.from(Array(n + 1), () => Array(m + 1).fill(0));
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (x === 1 && y === 1) dp[y][x] = 1;
      else if (isPuddle(x, y, puddles)) dp[y][x] = 0;
      else dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
    }
  }
  return dp[n][m];
}
