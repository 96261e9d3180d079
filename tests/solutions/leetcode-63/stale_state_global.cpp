// expect: wrong stale-state
long long ways[101];

int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
    ways[1] = 1;
    for (auto& row : obstacleGrid)
        for (size_t j = 0; j < row.size(); j++) ways[j + 1] = row[j] ? 0 : ways[j + 1] + ways[j];
    return ways[obstacleGrid[0].size()];
}
