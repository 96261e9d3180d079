// expect: crash
const solution = (m, n, puddles) => {
    const row = Array(m + 1).fill(0);
    row[1] = 1;
    for (let y = 1; y <= n; y++)
        for (let x = 1; x <= m; x++)
            row[x] = puddles.some((p) => p[0] === x && p[1] === y) ? 0 : (row[x] + row[x - 1]) % (1e9 + 7);
    return row[m];
};

test("sample", () => {
    expect(solution(4, 3, [[2, 2]])).toBe(4);
});
