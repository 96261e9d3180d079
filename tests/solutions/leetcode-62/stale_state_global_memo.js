// expect: wrong stale-state
const memo = new Map();
var uniquePaths = function (m, n, i = 1, j = 1) {
  if (i === m || j === n) return 1;
  const key = i + "," + j;
  if (!memo.has(key)) memo.set(key, uniquePaths(m, n, i + 1, j) + uniquePaths(m, n, i, j + 1));
  return memo.get(key);
};
