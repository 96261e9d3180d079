// expect: wrong
function solution(m, n, puddles) {
    const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    for (let i = 0; i < puddles.lenght; i++) dp[puddles[i][1]][puddles[i][0]] = -1;
    dp[0][1] = 1;
    for (let y = 1; y <= n; y++)
        for (let x = 1; x <= m; x++)
            dp[y][x] = dp[y][x] < 0 ? 0 : (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
    return dp[n][m];
}
