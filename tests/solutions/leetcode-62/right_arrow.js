// expect: pass
const uniquePaths = (m, n, memo = {}) => {
  if (m === 1 || n === 1) return 1;
  const key = `${m},${n}`;
  return (memo[key] ??= uniquePaths(m - 1, n, memo) + uniquePaths(m, n - 1, memo));
};
