// expect: slow
function solution(m, n, puddles) {
    const dp = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    dp[0][1] = 1;
    for (let y = 1; y <= n; y++) {
        for (let x = 1; x <= m; x++) {
            if (puddles.some(([a, b]) => a === x && b === y)) continue;
            dp[y][x] = (dp[y - 1][x] + dp[y][x - 1]) % 1000000007;
            console.log(dp);
        }
    }
    return dp[n][m];
}
