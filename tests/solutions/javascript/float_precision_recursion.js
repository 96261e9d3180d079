// expect: wrong float-precision
const cache = { "1,1": 1 };
const flooded = {};

function count(x, y) {
  const key = x + "," + y;
  if (x < 1 || y < 1 || flooded[key]) return 0;
  if (!(key in cache)) cache[key] = count(x - 1, y) + count(x, y - 1);
  return cache[key];
}

function solution(m, n, puddles) {
  for (const [x, y] of puddles) flooded[x + "," + y] = true;
  return count(m, n) % 1000000007;
}
