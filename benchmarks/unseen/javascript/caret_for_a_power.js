const solution = (m, n, puddles) => {
  const DIVISOR = (10 ^ 9) + 7;
  const memo = new Map();
  const blocked = new Set(puddles.map(([x, y]) => `${x}:${y}`));
  const count = (x, y) => {
    const key = `${x}:${y}`;
    if (x < 1 || y < 1 || blocked.has(key)) return 0;
    if (x === 1 && y === 1) return 1;
    if (!memo.has(key)) memo.set(key, (count(x - 1, y) + count(x, y - 1)) % DIVISOR);
    return memo.get(key);
  };
  return count(m, n);
};
