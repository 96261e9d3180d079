// expect: wrong key-collision
function solution(m, n, puddles) {
    const wet = new Set(puddles.map(([x, y]) => '' + x + y));
    const dp = Array.from({length: n+1}, () => Array(m+1).fill(0));
    dp[0][1] = 1;
    for (let y = 1; y <= n; y++)
        for (let x = 1; x <= m; x++) {
            if (wet.has('' + x + y)) continue;
            dp[y][x] = (dp[y-1][x] + dp[y][x-1]) % 1000000007;
        }
    return dp[n][m];
}
