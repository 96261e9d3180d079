const MOD = 1000000007n;
function comb(a, b) {
  let r = 1n;
  for (let i = 1; i <= b; i++) r = r * BigInt(a - b + i) / BigInt(i);
  return r % MOD;
}
function ways(a, b, c, d) { return c < a || d < b ? 0n : comb(c-a+d-b, c-a); }
function solution(m, n, puddles) {
  const pts = [...puddles].sort();
  pts.push([m, n]);
  const first = [];
  pts.forEach(([x, y], i) => {
    let w = ways(1, 1, x, y);
    for (let j = 0; j < i; j++) w = (w - first[j] * ways(...pts[j], x, y)) % MOD;
    first.push((w + MOD) % MOD);
  });
  return Number(first[first.length - 1]);
}
