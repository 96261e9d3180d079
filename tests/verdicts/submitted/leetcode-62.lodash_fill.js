// expect: not-run
var uniquePaths = function(m, n) {
    const row = _.fill(Array(n), 1);
    _.times(m - 1, () => { for (let j = 1; j < n; j++) row[j] += row[j - 1]; });
    return _.last(row);
};
