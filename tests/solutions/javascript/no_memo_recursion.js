// expect: slow no-memo
function solution(m, n, puddles) {
  let answer = 0;
  function walk(x, y) {
    if (x > m || y > n) return;
    for (const p of puddles) if (p[0] === x && p[1] === y) return;
    if (x === m && y === n) answer++;
    walk(x + 1, y);
    walk(x, y + 1);
  }
  walk(1, 1);
  return answer % 1000000007;
}
