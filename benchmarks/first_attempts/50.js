function solution(m, n, puddles) {
    const dp = Array(n + 1).fill(Array(m + 1).fill(0));
    for (let i = 1; i <= n; i++) {
        for (let j = 1; j <= m; j++) {
            if (i === 1 && j === 1) dp[i][j] = 1;
            else if (puddles.includes([j, i])) continue;
            else dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
        }
    }
    return dp[n][m];
}
