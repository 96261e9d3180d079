// expect: pass
"use strict";
function Main(input) {
  const [size, ...rows] = input.trim().split("\n");
  const [H, W] = size.split(" ").map(Number);
  const dp = new Array(W + 1).fill(0);
  dp[1] = 1;
  for (let i = 0; i < H; i++) {
    for (let j = 1; j <= W; j++) dp[j] = rows[i][j - 1] === "#" ? 0 : (dp[j] + dp[j - 1]) % 1000000007;
  }
  console.log(dp[W]);
}
Main(require("fs").readFileSync("/dev/stdin", "utf8"));
