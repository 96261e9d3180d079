// expect: wrong out-of-bounds
const MOD = 1_000_000_007;

function solution(m, n, puddles) {
  const row = new Array(100).fill(0);
  row[1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (puddles.find((p) => p[0] === x && p[1] === y)) row[x] = 0;
      else row[x] = (row[x] + row[x - 1]) % MOD;
    }
  }
  return row[m];
}
