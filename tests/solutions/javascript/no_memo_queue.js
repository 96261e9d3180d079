// expect: slow no-memo
function solution(m, n, puddles) {
  const dry = (x, y) => !puddles.some((p) => p[0] === x && p[1] === y);
  const queue = [{ x: 1, y: 1 }];
  let arrived = 0;
  while (queue.length > 0) {
    const { x, y } = queue.shift();
    if (x === m && y === n) arrived = (arrived + 1) % 1000000007;
    if (x < m && dry(x + 1, y)) queue.push({ x: x + 1, y });
    if (y < n && dry(x, y + 1)) queue.push({ x, y: y + 1 });
  }
  return arrived;
}
