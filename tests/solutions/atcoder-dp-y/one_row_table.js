// expect: slow table-too-large
const [H, W, N, ...rest] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const walls = new Set();
for (let i = 0; i < N; i++) walls.add(rest[2 * i] * 1e6 + rest[2 * i + 1]);
const dp = new Int32Array(W + 1);
dp[1] = 1;
for (let r = 1; r <= H; r++) {
  for (let c = 1; c <= W; c++) dp[c] = walls.has(r * 1e6 + c) ? 0 : (dp[c] + dp[c - 1]) % 1000000007;
}
console.log(dp[W]);
