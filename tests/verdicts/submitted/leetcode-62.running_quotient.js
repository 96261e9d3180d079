// expect: pass
/**
 * @param {number} m
 * @param {number} n
 * @return {number}
 */
var uniquePaths = function(m, n) {
    let ans = 1;
    for (let i = 1; i < m; i++) ans *= (n - 1 + i) / i;
    return ans;
};
