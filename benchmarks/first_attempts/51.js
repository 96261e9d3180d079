function solution(m, n, puddles) {
    var answer = 0;
    let map = [];
    for (let i = 0; i <= n; i++) map.push(new Array(m + 1));
    puddles.forEach(([x, y]) => {
        map[x][y] = -1;
    });
    map[0][1] = 1;
    for (let i = 1; i <= n; i++) {
        for (let j = 1; j <= m; j++) {
            if (map[i][j] === -1) map[i][j] = 0;
            else map[i][j] = map[i - 1][j] + map[i][j - 1];
        }
    }
    answer = map[n][m] % 1000000007;
    return answer;
}
