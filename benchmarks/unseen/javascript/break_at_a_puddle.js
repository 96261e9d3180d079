function solution(m, n, puddles) {
  let map = Array.from({ length: n + 1 }, () => new Array(m + 1).fill(0));
  for (let [x, y] of puddles) map[y][x] = -1;
  map[0][1] = 1;
  for (let y = 1; y <= n; y++) {
    for (let x = 1; x <= m; x++) {
      if (map[y][x] === -1) {
        map[y][x] = 0;
        break;
      }
      map[y][x] = (map[y - 1][x] + map[y][x - 1]) % 1000000007;
    }
  }
  return map[n][m];
}
