// expect: crash out-of-bounds
#include <cstdio>
int dp[1001][1001];
bool wall[1001][1001];

int main() {
    int h, w, n;
    scanf("%d %d %d", &h, &w, &n);
    while (n--) {
        int r, c;
        scanf("%d %d", &r, &c);
        wall[r][c] = true;
    }
    dp[0][1] = 1;
    for (int i = 1; i <= h; i++)
        for (int j = 1; j <= w; j++)
            if (!wall[i][j]) dp[i][j] = (dp[i - 1][j] + dp[i][j - 1]) % 1000000007;
    printf("%d\n", dp[h][w]);
}
