// expect: wrong wrong-modulus
function solution(m, n, puddles) {
  const map = [...Array(n)].map(() => Array(m).fill(0));
  puddles.forEach((p) => (map[p[1] - 1][p[0] - 1] = -1));
  for (let c = 0; c < m && map[0][c] !== -1; c++) map[0][c] = 1;
  for (let r = 0; r < n && map[r][0] !== -1; r++) map[r][0] = 1;
  for (let r = 1; r < n; r++) {
    for (let c = 1; c < m; c++) {
      if (map[r][c] === -1) continue;
      const up = Math.max(map[r - 1][c], 0);
      const left = Math.max(map[r][c - 1], 0);
      map[r][c] = (up + left) % (10e9 + 7);
    }
  }
  return map[n - 1][m - 1];
}
