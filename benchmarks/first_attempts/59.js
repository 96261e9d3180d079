let memo;

function count(y, x) {
    if (y <= 1 || x <= 1) return 0;
    if (memo[y][x] !== null) return memo[y][x];
    up = count(y - 1, x);
    left = count(y, x - 1);
    return memo[y][x] = (up + left) % 1000000007;
}

function solution(m, n, puddles) {
    memo = Array.from({ length: n + 1 }, () => Array(m + 1).fill(null));
    puddles.forEach(([x, y]) => memo[y][x] = 0);
    memo[1][1] = 1;
    return count(n, m);
}
