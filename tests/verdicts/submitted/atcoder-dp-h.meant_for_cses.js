// expect: wrong or crash
const [first, ...rows] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const n = Number(first);
const row = Array(n + 1).fill(0);
row[1] = 1;
for (const s of rows)
    for (let j = 1; j <= n; j++) row[j] = s[j - 1] === "*" ? 0 : (row[j] + row[j - 1]) % 1000000007;
console.log(row[n]);
