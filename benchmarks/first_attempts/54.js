function solution(m, n, puddles) {
    const grid = Array.from({ length: n }, () => Array(m).fill(1));
    for (const p in puddles) {
        grid[p[1] - 1][p[0] - 1] = 0;
    }
    for (let i = 0; i < n; i++) {
        for (let j = 0; j < m; j++) {
            if (i === 0 || j === 0) continue;
            if (grid[i][j] === 0) continue;
            const up = i > 0 ? grid[i - 1][j] : 0;
            const left = j > 0 ? grid[i][j - 1] : 0;
            grid[i][j] = (up + left) % 1000000007;
        }
    }
    return grid[n - 1][m];
}
