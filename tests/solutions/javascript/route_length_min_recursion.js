// expect: wrong route-length
function solution(m, n, puddles) {
  const wet = new Set(puddles.map(String));
  const memo = Array.from(Array(n + 1), () => []);
  const dfs = (x, y) => {
    if (x > m || y > n || wet.has(`${x},${y}`)) return Infinity;
    if (x === m && y === n) return 0;
    if (memo[y][x] !== undefined) return memo[y][x];
    return (memo[y][x] = Math.min(dfs(x + 1, y), dfs(x, y + 1)) + 1);
  };
  const best = dfs(1, 1);
  return best === Infinity ? 0 : best % 1000000007;
}
