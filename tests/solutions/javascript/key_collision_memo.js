// expect: wrong key-collision
function solution(m, n, puddles) {
  const memo = {};
  function go(r, c) {
    if (r >= n || c >= m) return 0;
    if (puddles.some(([x, y]) => x === c + 1 && y === r + 1)) return 0;
    if (r === n - 1 && c === m - 1) return 1;
    const key = `${r}${c}`;
    if (memo[key] === undefined) memo[key] = (go(r + 1, c) + go(r, c + 1)) % 1000000007;
    return memo[key];
  }
  return go(0, 0);
}
