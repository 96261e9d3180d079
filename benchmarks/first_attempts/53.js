function solution(m, n, puddles) {
    const memo = {};
    for (const [x, y] of puddles) memo[x + '-' + y] = 0;
    function dfs(x, y) {
        if (x > n || y > m) return 0;
        if (x === m && y === n) return 1;
        const key = x + '-' + y;
        if (memo[key]) return memo[key];
        memo[key] = (dfs(x + 1, y) + dfs(x, y + 1)) % 1000000007;
        return memo[key];
    }
    return dfs(1, 1);
}
