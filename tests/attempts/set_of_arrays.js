function solution(m, n, puddles) {
    const water = new Set(puddles);
    const dp = Array.from(Array(n + 1), () => Array(m + 1).fill(0));
    dp[0][1] = 1;
    for (let y = 1; y <= n; y++)
        for (let x = 1; x <= m; x++)
            dp[y][x] = water.has([x, y]) ? 0 : (dp[y-1][x] + dp[y][x-1]) % 1000000007;
    return dp[n][m];
}
