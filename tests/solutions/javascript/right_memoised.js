// expect: pass
function solution(m, n, puddles) {
  const wet = new Set(puddles.map(String));
  const memo = Array.from(Array(n + 1), () => []);
  const dfs = (x, y) => {
    if (x > m || y > n || wet.has(`${x},${y}`)) return 0;
    if (x === m && y === n) return 1;
    if (memo[y][x] !== undefined) return memo[y][x];
    return (memo[y][x] = (dfs(x + 1, y) + dfs(x, y + 1)) % 1000000007);
  };
  return dfs(1, 1);
}
