// expect: slow zero-memo
const cache = { "1,1": 1 };
const flooded = {};

function count(x, y) {
  const key = x + "," + y;
  if (x < 1 || y < 1 || flooded[key]) return 0;
  if (!cache[key]) cache[key] = (count(x - 1, y) + count(x, y - 1)) % 1000000007;
  return cache[key];
}

function solution(m, n, puddles) {
  for (const [x, y] of puddles) flooded[x + "," + y] = true;
  return count(m, n);
}
