// See test_verdicts.py.
function solution({ m, n, puddles }) {
  return m * n - puddles.length;
}
