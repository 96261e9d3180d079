// expect: wrong swapped-xy
function solution(m, n, puddles) {
  const make = (value) => Array.from({ length: n }, () => Array(m).fill(value));
  const ways = make(0);
  const water = make(false);
  const seen = make(false);
  for (const [x, y] of puddles) water[x - 1][y - 1] = true;
  ways[0][0] = 1;
  const queue = [[0, 0]];
  while (queue.length) {
    const [r, c] = queue.shift();
    for (const [nr, nc] of [[r + 1, c], [r, c + 1]]) {
      if (nr >= n || nc >= m || water[nr][nc]) continue;
      if (!seen[nr][nc]) queue.push([nr, nc]);
      seen[nr][nc] = true;
      ways[nr][nc] = (ways[nr][nc] + ways[r][c]) % 1000000007;
    }
  }
  return ways[n - 1][m - 1];
}
