// expect: wrong aliased-rows
function solution(m, n, puddles) {
  var d = [];
  var column = new Array(n + 1).fill(0);
  for (var i = 0; i <= m; i++) d.push(column);
  for (var p of puddles) d[p[0]][p[1]] = "x";
  d[1][1] = 1;
  for (var x = 1; x <= m; x++) {
    for (var y = 1; y <= n; y++) {
      if (d[x][y] == "x") continue;
      if (d[x - 1][y] != "x") d[x][y] += d[x - 1][y];
      if (d[x][y - 1] != "x") d[x][y] += d[x][y - 1];
      d[x][y] %= 1000000007;
    }
  }
  return d[m][n];
}
