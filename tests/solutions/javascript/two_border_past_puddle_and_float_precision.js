// expect: wrong border-past-puddle
function solution(m, n, puddles) {
  const road = Array.from({ length: n }, () => Array(m).fill(1));
  puddles.forEach(([x, y]) => (road[y - 1][x - 1] = 0));
  for (let i = 1; i < n; i++) {
    for (let j = 1; j < m; j++) {
      if (road[i][j] !== 0) road[i][j] = road[i - 1][j] + road[i][j - 1];
    }
  }
  return road[n - 1][m - 1] % 1000000007;
}
