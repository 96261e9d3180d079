// expect: wrong start-overwritten
function solution(m, n, puddles) {
  var map = [];
  for (var i = 0; i <= m; i++) map.push(new Array(n + 1).fill(0));
  for (var p of puddles) map[p[0]][p[1]] = -1;
  map[1][1] = 1;
  for (var x = 1; x <= m; x++) {
    for (var y = 1; y <= n; y++) {
      if (x === 0 && y === 0) continue;
      if (map[x][y] === -1) map[x][y] = 0;
      else map[x][y] = (map[x - 1][y] + map[x][y - 1]) % 1000000007;
    }
  }
  return map[m][n];
}
