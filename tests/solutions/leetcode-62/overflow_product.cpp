// expect: crash overflow
int uniquePaths(int m, int n) {
    int ways = 1;
    for (int i = 1; i < n; i++)
        ways = ways * (m - 1 + i) / i;
    return ways;
}
