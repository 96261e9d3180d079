// expect: wrong border-past-puddle
const rl = require("readline").createInterface({ input: process.stdin });
const lines = [];
rl.on("line", (line) => lines.push(line)).on("close", () => {
  const n = Number(lines.shift());
  if (lines[0][0] === "*") return console.log(0);
  const dp = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = 0; i < n; i++) {
    dp[i][0] = lines[i][0] === "*" ? 0 : 1;
    dp[0][i] = lines[0][i] === "*" ? 0 : 1;
  }
  for (let i = 1; i < n; i++) {
    for (let j = 1; j < n; j++) {
      if (lines[i][j] === ".") dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    }
  }
  console.log(dp[n - 1][n - 1]);
});
