function solution(m, n, puddles) {
    const water = new Set(puddles.map(p => p.join(',')));
    const row = new Array(m + 1).fill(0);
    row[1] = 1;
    for (let y = 1; y <= n; y++) {
        for (let x = 1; x <= m; x++) {
            if (water.has(`${x},${y}`)) row[x] = 0;
            else row[x] += row[x - 1];
        }
    }
    return row[m] % 1000000007;
}
