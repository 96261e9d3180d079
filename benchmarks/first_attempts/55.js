const isPuddle = (x, y, puddles) =>
    puddles.some(([a, b]) => { a === x && b === y; });

function solution(m, n, puddles) {
    const dp = [...Array(m + 1)].map(() => Array(n + 1).fill(0));
    dp[0][1] = 1;
    for (let x = 1; x <= m; x++) {
        for (let y = 1; y <= n; y++) {
            if (isPuddle(x, y, puddles)) continue; // 물에 잠긴 곳
            dp[x][y] = (dp[x - 1][y] + dp[x][y - 1]) % 1000000007;
        }
    }
    return dp[m][n];
}
