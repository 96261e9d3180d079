function solution(m, n, puddles) {
    const make = v => Array.from({ length: 102 }, () => Array(102).fill(v));
    const count = make(0), block = make(false), seen = make(false);
    for (const [x, y] of puddles) block[x][y] = true;
    const queue = [[1, 1]];
    count[1][1] = 1;
    while (queue.length) {
        const [y, x] = queue.pop();
        for (const [ny, nx] of [[y + 1, x], [y, x + 1]]) {
            if (ny > n || nx > m || block[ny][nx]) continue;
            count[ny][nx] = count[y][x] % 1000000007;
            if (!seen[ny][nx]) queue.push([ny, nx]);
            seen[ny][nx] = true;
        }
    }
    return count[n][m];
}
