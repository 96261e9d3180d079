// expect: wrong overflow
function solution(m, n, puddles) {
  const table = Array.from({ length: n + 2 }, () => new BigInt64Array(m + 2));
  table[1][1] = 1n;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (puddles.some((p) => p[0] === x && p[1] === y)) continue;
      table[y][x + 1] += table[y][x];
      table[y + 1][x] += table[y][x];
    }
  }
  return Number(table[n][m] % 1000000007n);
}
