// expect: wrong puddles-ignored
function solution(m, n, puddles) {
  const wet = new Set(puddles.map((p) => p.join(",")));
  const row = Array(m + 1).fill(0);
  row[1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      row[x] = wet.has(`${x}, ${y}`) ? 0 : (row[x] + row[x - 1]) % 1000000007;
    }
  }
  return row[m];
}
