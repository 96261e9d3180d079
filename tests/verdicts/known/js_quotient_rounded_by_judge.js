// See test_verdicts.py.
const bang = (k) => (k < 2 ? 1 : k * bang(k - 1));
var uniquePaths = function (m, n) {
  return bang(m + n - 2) / (bang(m - 1) * bang(n - 1));
};
