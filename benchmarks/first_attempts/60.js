function solution(m, n, puddles) {
    const MOD = (10 ^ 9) + 7;
    const has = (x, y) => puddles.some(p => p[0] == x && p[1] == y);
    const d = Array.from({ length: n + 1 }, () => Array(m + 1).fill(0));
    for (let x = 1; x <= m; x++) {
        if (has(x, 1)) continue;
        d[1][x] = 1;
    }
    for (let y = 1; y <= m; y++) {
        if (has(1, y)) break;
        d[y][1] = 1;
    }
    for (let y = 2; y <= n; y++)
        for (let x = 2; x <= m; x++)
            d[y][x] = has(x, y) ? 0 : (d[y - 1][x] + d[y][x - 1]) % MOD;
    return d[n][m];
}
