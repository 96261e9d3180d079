// expect: pass
const MOD = 1_000_000_007;

function solution(m, n, puddles) {
  const row = new Array(m).fill(0);
  row[0] = 1;
  for (let y = 0; y < n; y++) {
    for (let x = 0; x < m; x++) {
      if (puddles.find((p) => p[0] - 1 === x && p[1] - 1 === y)) row[x] = 0;
      else if (x > 0) row[x] = (row[x] + row[x - 1]) % MOD;
    }
  }
  return row[m - 1];
}
