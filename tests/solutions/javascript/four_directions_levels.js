// expect: wrong four-directions
function solution(m, n, puddles) {
  const closed = new Set(puddles.map(([x, y]) => x * 1000 + y));
  const school = m * 1000 + n;
  let level = new Map([[1001, 1]]);
  while (level.size && !level.has(school)) {
    const next = new Map();
    for (const cell of level.keys()) closed.add(cell);
    for (const [cell, ways] of level) {
      for (const to of [cell + 1, cell - 1, cell + 1000, cell - 1000]) {
        const [x, y] = [Math.floor(to / 1000), to % 1000];
        if (x < 1 || y < 1 || x > m || y > n || closed.has(to)) continue;
        next.set(to, ((next.get(to) || 0) + ways) % 1000000007);
      }
    }
    level = next;
  }
  return level.get(school) || 0;
}
