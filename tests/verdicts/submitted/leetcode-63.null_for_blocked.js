// expect: pass
var uniquePathsWithObstacles = function(grid) {
    if (grid[0][0] === 1) return null;
    const row = grid[0].map(() => 0);
    row[0] = 1;
    for (const line of grid) line.forEach((wet, j) => { row[j] = wet ? 0 : row[j] + (row[j - 1] ?? 0); });
    return row.at(-1);
};
