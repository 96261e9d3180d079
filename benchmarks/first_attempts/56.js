function solution(m, n, puddles) {
    const MOD = 10000000007;
    const ways = Array.from(Array(n), () => Array(m).fill(0));
    const wet = Array.from(Array(n), () => Array(m).fill(false));
    puddles.forEach(p => wet[p[1] - 1][p[0] - 1] = true);
    ways[0][0] = 1;
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < m; c++) {
            if (wet[r][c]) continue;
            ways[r][c] %= MOD;
            if (r < n) ways[r + 1][c] += ways[r][c];
            if (c + 1 < m) ways[r][c + 1] += ways[r][c];
        }
    }
    return ways[n - 1][m - 1];
}
