function solution(m, n, puddles) {
  const town = new Array(n).fill().map(() => new Array(m).fill(1));
  puddles.forEach((puddle) => {
    const [x, y] = puddle;
    town[y - 1][x - 1] = 0;
  });
  town.forEach((row, i) => {
    row.forEach((open, j) => {
      if (!open || i + j === 0) return;
      const top = i ? town[i - 1][j] : 0;
      const left = j ? row[j - 1] : 0;
      row[j] = top + left;
    });
  });
  return town[n - 1][m - 1] % 1000000007;
}
